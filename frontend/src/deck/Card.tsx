import type { ComponentChildren } from "preact";

/** The paper that faces and backs share. */
export function Card({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 100 150" width="100%" display="block" aria-hidden="true">
      <rect
        x=".5"
        y=".5"
        width="99"
        height="149"
        rx="7.5"
        fill="var(--card-face)"
        stroke="var(--card-edge)"
      />
      <g fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">
        {children}
      </g>
    </svg>
  );
}
