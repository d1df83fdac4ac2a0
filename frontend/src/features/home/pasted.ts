/** Where a pasted link or code leads. It may come with the words of a message around it. */

import { type Route, routeOf } from "../../lib/router";
import { keysIn } from "../../lib/shortCode";

export type Destination = { route: Route } | { page: string } | { code: string };

const LONG_CODE = /coinche\s*\d+\s*:/i;
/** Messaging apps wrap a link in one of their own, with its `#` and `/` encoded. */
const FRAGMENT = /(?:#|%23)(?:\/|%2F)[^\s&"<>«»]*/i;
const INVITATION = /\b[0-9a-f]{48}\b/i;

export function destinationOf(text: string, host: string, pages: string[]): Destination | null {
  if (LONG_CODE.test(text)) return { code: text };
  const fragment = FRAGMENT.exec(text)?.[0].replace(/[.,;:!?)\]’'…]+$/, "");
  if (fragment) return { route: routeOf(fragment) };
  const [invitation] = INVITATION.exec(text) ?? [];
  if (invitation) return { route: { screen: "joinClub", invitation } };
  const page = pages.find((name) => text.includes(`${host}/${name}.html`));
  if (page) return { page: `/${page}.html` };
  if (text.includes(host)) return { route: { screen: "home" } };
  return keysIn(text).length ? { code: text } : null;
}
