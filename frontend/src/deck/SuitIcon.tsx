import { SUIT_PATHS } from "./suits.ts";

/** A suit's sign at the size and in the colour of the text around it. */
export function SuitIcon({ suit }: { suit: string }) {
  return (
    <svg class="suit-icon" viewBox="-11 -11 22 22" width="1em" height="1em" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} fill="currentColor" />
    </svg>
  );
}
