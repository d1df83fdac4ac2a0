import type { JSX } from "preact";
import { changeSettings, settings } from "../storage/settings";
import { Choice } from "../ui/Choice";
import { Switch } from "../ui/Switch";

const SWITCHES = {
  autoPlay: "Jouer d’office une carte forcée",
  largeCards: "Grandes cartes",
  fourColours: "Jeu à quatre couleurs",
  runningCount: "Compter les points pendant la donne",
  sounds: "Sons",
  shortcuts: "Raccourcis à une touche",
};

export function SettingsForm(): JSX.Element {
  const current = settings.value;
  return (
    <div class="stack">
      <Choice
        label="Vitesse"
        options={{ slow: "Lente", normal: "Normale", fast: "Rapide", instant: "Éclair" }}
        value={current.speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Choice
        label="Thème"
        options={{ auto: "Auto", light: "Clair", dark: "Sombre" }}
        value={current.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <div>
        {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
          <Switch
            key={name}
            label={SWITCHES[name]}
            isOn={current[name]}
            onChange={(isOn) => changeSettings({ [name]: isOn })}
          />
        ))}
      </div>
    </div>
  );
}
