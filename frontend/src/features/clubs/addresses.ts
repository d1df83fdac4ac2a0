import { hrefOf } from "../../lib/router";

/** `#/club/ID`, then a month, `inviter`, `gerer`, a day, or a day and a member. */
export function clubAddress(club: string, ...more: (string | number)[]): string {
  return hrefOf({ screen: "club", detail: [club, ...more].join("/") });
}

/** The secret is in the fragment, which no server or log sees. */
export function invitationLink(invitation: string): string {
  return `${location.origin}/${hrefOf({ screen: "joinClub", detail: invitation })}`;
}
