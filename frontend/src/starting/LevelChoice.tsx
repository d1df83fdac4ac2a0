import type { JSX } from "preact";
import { changeSettings, LEVELS, settings } from "../storage/settings";
import { Choice } from "../ui/Choice";

/** The robots of the next free or practice game. */
export function LevelChoice(): JSX.Element {
  return (
    <Choice
      label="Niveau des robots"
      isLabelHidden
      options={LEVELS}
      value={settings.value.level}
      onChange={(level) => changeSettings({ level })}
    />
  );
}
