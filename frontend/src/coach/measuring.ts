/** Turns the coach's report on one of the player's games into what "Mes progrès" keeps of it. */

import type { Judged } from "../engine/analysis/types";
import { PLAYER, type SheetLine } from "../lib/frames";
import { marginOf } from "../lib/margins";
import { keepMeasures, type Measured } from "../storage/progress";

export function measure(seed: string, { report, sheet }: Judged): void {
  const { judge, accuracy, bidding, cardPlay, costs } = report;
  const takenBy = (side: number): SheetLine[] =>
    sheet.filter(({ contract }) => contract && contract.taker % 2 === side);
  const [attack, defence] = [takenBy(0), takenBy(1)];
  const own = attack.filter(({ contract }) => contract?.taker === PLAYER);
  const coinched = defence.filter(({ contract }) => contract?.stake !== 1);
  keepMeasures([
    {
      seed,
      judge,
      accuracy,
      bidding,
      cardPlay,
      costs: Object.fromEntries(Object.entries(costs).filter(([, cost]) => cost)),
      contracts: triesOf(own, true),
      coinches: triesOf(coinched, false),
      attack: { deals: triesOf(attack, true), margin: totalMargin(attack) },
      defence: { deals: triesOf(defence, false), margin: totalMargin(defence) },
    },
  ]);
}

function triesOf(lines: SheetLine[], isToMake: boolean): Measured["contracts"] {
  const successes = lines.filter(({ count }) => (count?.outcome !== "failed") === isToMake);
  return [lines.length, successes.length];
}

function totalMargin(lines: SheetLine[]): number {
  return lines.reduce((sum, line) => sum + marginOf(line), 0);
}
