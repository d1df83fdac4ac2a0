import type { JSX } from "preact";
import type { Frame } from "../../lib/frames";
import { SEATS_AS_READ } from "../../lib/frames";
import { CallLabel } from "../../table/CallLabel";
import { Corners } from "../../table/Corners";
import { bidOf, SEATS } from "../../text/cards";
import "./four-hands.css";

/** The hands of a deal that is over, as they were dealt. */
export function FourHands({ frame: { event, table } }: { frame: Frame }): JSX.Element | null {
  if (event.kind !== "result") return null;
  const { contract } = table;
  return (
    <dl class="four-hands">
      {SEATS_AS_READ.map((seat) => (
        <div key={seat}>
          <dt>
            {SEATS[seat]} {contract?.taker === seat && <CallLabel call={bidOf(contract)} />}
          </dt>
          <dd>
            <Corners cards={event.hands[seat]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
