import type { JSX } from "preact";
import { ApiError } from "../api/client";
import { isRefusal } from "../engine/failures";
import type { Loading } from "../ui/useLoading";
import { sayFault } from "./faults";

interface WaitingProps {
  on: Loading<unknown>;
  /** Named if it fails for another reason than the API. */
  what?: string;
}

/** What stands in for a value that has not come: why not, and a way to ask again if that may help. */
export function Waiting({ on, what = "Le jeu" }: WaitingProps): JSX.Element {
  return (
    <div class="stack">
      <p role="status">{on.error ? sayFailure(on.error, what) : "Chargement…"}</p>
      {Boolean(on.error) && mayPass(on.error) && (
        <button type="button" class="button" onClick={on.retry}>
          Réessayer
        </button>
      )}
    </div>
  );
}

function mayPass(error: unknown): boolean {
  return error instanceof ApiError ? error.fault !== "refused" : !isRefusal(error);
}

function sayFailure(error: unknown, what: string): string {
  if (isRefusal(error))
    return "Cette partie est abîmée, ou vient d’une version plus récente du jeu.";
  return error instanceof ApiError
    ? sayFault(error.fault)
    : `${what} n’a pas pu se charger. Vérifie ta connexion.`;
}
