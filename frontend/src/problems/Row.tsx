import type { ComponentChildren, JSX } from "preact";
import { MoveLabel } from "../coach/pieces";
import type { Move } from "../lib/frames";

/** One of a correction's moves, with a word on it. */
export function Row(props: {
  label: string;
  move: Move;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd data-move={props.move}>
        <MoveLabel move={props.move} />
      </dd>
      {props.children && <dd class="fine-print">{props.children}</dd>}
    </div>
  );
}
