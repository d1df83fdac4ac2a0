/** The three screens that show a game in review. */

import type { JSX } from "preact";
import { collect } from "../features/exercises/collecting";
import { SharedGameScreen } from "../features/friends/SharedGameScreen";
import { Review } from "../features/review/Review";
import { ReviewScreen } from "../features/review/ReviewScreen";
import { RankedGameScreen } from "../features/tournament/RankedGameScreen";
import { today } from "../sync/today";

export { Review };

interface Props {
  detail: string;
}

/** The player's own mistakes become exercises. */
export function OwnReview({ detail }: Props): JSX.Element {
  return <ReviewScreen detail={detail} onJudged={(game, all) => collect(game, all, today.value)} />;
}

export function SharedReview({ detail }: Props): JSX.Element {
  return <SharedGameScreen detail={detail} Review={Review} />;
}

export function RankedReview({ detail }: Props): JSX.Element {
  return <RankedGameScreen detail={detail} Review={Review} />;
}
