import type { JSX } from "preact";
import { FromNewerVersion } from "./FromNewerVersion";
import { GiveCode } from "./GiveCode";
import { LinkDevice } from "./LinkDevice";
import { TakeCode } from "./TakeCode";
import { isAnythingNewer } from "./transfer/playerData";

/** It loads on demand, since it needs every slot's schema. `taken` counts the codes taken. */
export function Transfer({ taken, onTaken }: { taken: number; onTaken(): void }): JSX.Element {
  if (isAnythingNewer()) return <FromNewerVersion />;
  return (
    <>
      <LinkDevice key={`link ${taken}`} />
      <GiveCode key={taken} />
      <section class="sheet-of-paper">
        <h2>Reprendre un code</h2>
        <TakeCode onTaken={onTaken} />
      </section>
    </>
  );
}
