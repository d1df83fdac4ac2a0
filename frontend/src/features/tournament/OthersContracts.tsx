import type { JSX } from "preact";
import type { FieldDeal } from "../../api/tournament";
import type { Contract } from "../../lib/frames";
import { useKept } from "../../lib/historyEntry";
import { Bid } from "../../table/DealLine";
import { takersOf } from "../../text/count";
import { type ContractCount, contractKey, contractsOfOthers, isSameContract } from "./others";

const FIRST_SHOWN = 4;
/** How the API writes a capot. */
const CAPOT_VALUE = 250;

interface Props {
  number: number;
  deal: FieldDeal;
  own: Contract | null;
}

/** The contracts that the other players reached on a deal, and how often each was made. */
export function OthersContracts({ number, deal, own }: Props): JSX.Element {
  const [isUnfolded, setUnfolded] = useKept(`unfolded ${number}`, false);
  const counts = contractsOfOthers(deal);
  const ownContract = own && { ...own, side: takersOf(own) };
  const isOwn = ({ contract }: ContractCount): boolean => isSameContract(contract, ownContract);
  const first = counts.filter((count, index) => index < FIRST_SHOWN || isOwn(count));
  const canFold = first.length < counts.length;
  const isWhole = isUnfolded || !canFold;
  return (
    <>
      <table class="deal-contracts">
        <thead>
          <tr>
            <th scope="col">Chez les autres</th>
            <th scope="col">Joueurs</th>
            <th scope="col">Réussi</th>
          </tr>
        </thead>
        <tbody>
          {(isWhole ? counts : first).map((count) => (
            <ContractRow key={contractKey(count.contract)} count={count} isOwn={isOwn(count)} />
          ))}
          {isWhole && deal.other_contracts > 0 && (
            <tr>
              <th scope="row">Contrats plus rares</th>
              <td>{deal.other_contracts}</td>
              <td>–</td>
            </tr>
          )}
        </tbody>
      </table>
      {canFold && (
        <button
          type="button"
          class="unfold"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? "Moins de contrats" : "Tous les contrats"}
        </button>
      )}
    </>
  );
}

function ContractRow({ count, isOwn }: { count: ContractCount; isOwn: boolean }): JSX.Element {
  const { contract, players, made } = count;
  return (
    <tr>
      <th scope="row">
        {contract ? (
          <Bid
            side={contract.side}
            bid={(contract.value === CAPOT_VALUE ? "capot" : contract.value) + contract.trump}
            stake={contract.stake}
          />
        ) : (
          "Personne ne prend"
        )}
        {isOwn && <small> comme toi</small>}
      </th>
      <td>{players}</td>
      <td>{contract ? `${made} fois` : "–"}</td>
    </tr>
  );
}
