import type { JSX } from "preact";
import type { Measured } from "../../storage/progress";
import { GAMES_DRAWN, LANDMARKS, levelOf, RECENT_GAMES } from "./level";

/** A dot for each game and a line for the level, between the bots'. In percentages, to take any shape. */
export function LevelCurve({ games }: { games: Measured[] }): JSX.Element {
  const points = games
    .slice(-GAMES_DRAWN - RECENT_GAMES)
    .map((game, index, recent) => ({
      seed: game.seed,
      own: (game.accuracy ?? 0) / 10,
      level: levelOf(recent.slice(0, index + 1)) ?? 0,
    }))
    .slice(-GAMES_DRAWN);
  const floor = Math.min(60, ...points.map(({ own }) => Math.floor(own / 10) * 10));
  const x = (index: number): string => `${(100 * (index + 0.5)) / points.length}%`;
  const y = (accuracy: number): string => `${(100 * (100 - accuracy)) / (100 - floor)}%`;
  const [first, last] = [points[0], points.at(-1)].map((point) => Math.round(point?.level ?? 0));
  return (
    <svg
      class="level-curve"
      role="img"
      aria-label={`Ton niveau, partie après partie : de ${first} à ${last}`}
    >
      {Object.entries({ ...LANDMARKS, "": floor }).map(([name, accuracy]) => (
        <g key={name} class="landmark">
          <line x2="100%" y1={y(accuracy)} y2={y(accuracy)} />
          <text y={y(accuracy)} dy="-0.35em">
            {name} {accuracy}
          </text>
        </g>
      ))}
      {points.map(({ seed, own, level }, index) => (
        <g key={seed}>
          <circle cx={x(index)} cy={y(own)} r="3" />
          <line
            x1={x(Math.max(0, index - 1))}
            y1={y(points[index - 1]?.level ?? level)}
            x2={x(index)}
            y2={y(level)}
          />
        </g>
      ))}
    </svg>
  );
}
