import type { JSX } from "preact";
import type { Progress } from "../engine/analysis/types";
import "./pieces.css";

export function CoachProgress({ progress }: { progress?: Progress | null }): JSX.Element {
  const known = progress && { value: progress.done, max: progress.total };
  return <progress class="coach-progress" aria-label="Analyse du coach" {...known} />;
}
