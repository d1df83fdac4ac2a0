/** The clubs' screens. A member's game opens in the review, which loads only then. */

import type { JSX } from "preact";
import { ClubScreen } from "../features/clubs/ClubScreen";
import type { Route } from "../lib/router";
import { onDemand } from "../ui/onDemand";

export { ClubPlaces } from "../features/clubs/ClubPlaces";
export { JoinScreen } from "../features/clubs/JoinScreen";

const Review = onDemand(async () => (await import("./reviews")).Review);

export function Clubs(at: Route<"club">): JSX.Element {
  return <ClubScreen {...at} Review={Review} />;
}
