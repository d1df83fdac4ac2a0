import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CardFace } from "../../deck";
import { isSameRecord, newRecord } from "../../lib/gameRecord";
import { hrefOf, type Route } from "../../lib/router";
import { Waiting } from "../../requests/Waiting";
import { BeginButton } from "../../starting/BeginButton";
import { kindOf, levelOf } from "../../storage/kinds";
import { gameWithSeed, tableOf } from "../../storage/played";
import { findResult, type Result, results } from "../../storage/results";
import { isDailySeed } from "../../sync/days";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { BadLink } from "./links/BadLink";
import { type OpenedLink, openLink, type ReplayedGame } from "./links/openLink";
import { keepReply } from "./replies";
import { SideBySide, TwoFriends } from "./SideBySide";
import "./friends.css";

/** For many a friend, this screen is their first sight of the game. */
const EMBLEM = ["KS", "QH", "JC"];

/** A friend's game to play in turn, or a face-à-face if this device or the link has the other game. */
export function InvitationScreen({ payload }: Route<"invitation">): JSX.Element {
  const opening = useLoading(() => openLink(payload));
  const link = opening.value;
  if (typeof link === "string") return <BadLink problem={link} />;
  const own = link && findResult(results.value, link.record.seed);
  const rival = own && rivalOf(own, link);
  if (rival) return <Kept own={own} rival={rival} />;
  if (link?.invitation && (own || !wouldSpoil(link.record.seed))) {
    return <TwoFriends games={[link.invitation, link]} />;
  }
  return (
    <Screen title="Invitation">
      <section class="sheet-of-paper invitation">
        {link ? <Offer rival={link} /> : <Waiting on={opening} />}
      </section>
    </Screen>
  );
}

/** Nobody, if the link is the result of two other players' duel. */
function rivalOf(own: Result, link: OpenedLink): ReplayedGame | undefined {
  if (!link.invitation || isSameRecord(own, link.invitation.record)) return link;
  return isSameRecord(own, link.record) ? link.invitation : undefined;
}

function wouldSpoil(seed: string): boolean {
  return isDailySeed(seed) || gameWithSeed(seed) !== undefined;
}

function Kept({ own, rival }: { own: Result; rival: ReplayedGame }): JSX.Element {
  useLayoutEffect(() => keepReply(own, rival), []);
  return <SideBySide own={own} rival={rival} />;
}

/** Tells nothing of the friend's game: even its score would say how good the cards are. */
function Offer({ rival: { record, name } }: { rival: ReplayedGame }): JSX.Element {
  if (isDailySeed(record.seed)) {
    return (
      <>
        <h2>Ces donnes sont celles d’un défi du jour</h2>
        <p>Un défi ne se joue pas en duel. Tu le retrouveras dans le calendrier.</p>
        <a class="button primary" href={hrefOf({ screen: "calendar" })}>
          Ouvrir le calendrier
        </a>
      </>
    );
  }
  const begun = gameWithSeed(record.seed);
  const faced = begun && kindOf(begun).rival;
  const isThisDuel = faced && isSameRecord(newRecord(begun, faced.decisions), record);
  return (
    <>
      <div class="fan">
        {EMBLEM.map((card, index) => (
          <span key={card} class="card" style={{ "--place": index + 1 }}>
            <CardFace card={card} />
          </span>
        ))}
      </div>
      <h2>
        <bdi translate={false}>{name || "Un ami"}</bdi> te défie à la coinche
      </h2>
      <p>
        Mêmes cartes, mêmes robots (niveau {levelOf(record.bots)}), une partie en 1000 points. À la
        fin, tu découvres son score à côté du tien, donne par donne.
      </p>
      {begun ? (
        <>
          <p class="verdict">
            Tu as déjà commencé ces donnes.
            {!isThisDuel && " Termine ta partie, puis rouvre ce lien pour comparer."}
          </p>
          <a class="button primary" href={hrefOf(tableOf(begun))}>
            Reprendre la partie
          </a>
        </>
      ) : (
        <BeginButton
          setup={record}
          mode={{ kind: "duel", name, decisions: record.decisions }}
          label="Relever le défi"
        />
      )}
      <p class="fine-print">
        Environ un quart d’heure, sans compte. <a href="/regles.html">Lire les&nbsp;règles</a>
      </p>
    </>
  );
}
