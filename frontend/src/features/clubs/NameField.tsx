import type { JSX, Ref } from "preact";

export function NameField({
  field,
  name,
}: {
  field: Ref<HTMLInputElement>;
  name?: string;
}): JSX.Element {
  return (
    <label class="field">
      Nom du club
      <input ref={field} autocomplete="off" defaultValue={name} />
    </label>
  );
}
