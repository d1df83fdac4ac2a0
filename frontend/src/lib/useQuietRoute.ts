import { useState } from "preact/hooks";
import { hrefOf, type Route } from "./router";

/** State kept in the address, for Back and a reload. Unlike a new route, it keeps the focus. */
export function useQuietRoute<At extends Route>(initial: At): [At, (next: At) => void] {
  const [at, setAt] = useState(initial);
  const change = (next: At): void => {
    history.replaceState(history.state, "", hrefOf(next));
    setAt(next);
  };
  return [at, change];
}
