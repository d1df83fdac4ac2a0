import { hrefOf, type Route } from "../../lib/router";

export function clubAddress(club: string, part: Omit<Route<"club">, "screen"> = {}): string {
  return hrefOf({ screen: "club", club, ...part });
}

/** The secret is in the fragment, which no server or log sees. */
export function invitationLink(invitation: string): string {
  return `${location.origin}/${hrefOf({ screen: "joinClub", invitation })}`;
}
