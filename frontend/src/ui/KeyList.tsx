import type { JSX } from "preact";

export function KeyList({ keys }: { keys: { shown: string; help: string }[] }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(({ shown, help }) => (
        <div key={shown}>
          <dt>
            <kbd>{shown}</kbd>
          </dt>
          <dd>{help}</dd>
        </div>
      ))}
    </dl>
  );
}
