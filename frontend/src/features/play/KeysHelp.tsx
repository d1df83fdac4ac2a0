import type { JSX } from "preact";
import { changeSettings, settings } from "../../storage/settings";
import { Switch } from "../../ui/Switch";
import { COMMANDS } from "./keys";

export function KeysHelp(): JSX.Element {
  return (
    <>
      <dl class="keys">
        {[{ shown: "Entrée", help: "Jouer la carte, choisir l’annonce" }, ...COMMANDS].map(
          ({ shown, help }) => (
            <div key={shown}>
              <dt>
                <kbd>{shown}</kbd>
              </dt>
              <dd>{help}</dd>
            </div>
          ),
        )}
      </dl>
      <Switch
        label="Raccourcis à une touche"
        isOn={settings.value.shortcuts}
        onChange={(shortcuts) => changeSettings({ shortcuts })}
      />
    </>
  );
}
