import type { Fault } from "../api/client";

const FAULTS: Record<Fault, string> = {
  offline: "Le serveur est injoignable.",
  slow: "Le serveur met trop de temps à répondre.",
  portal: "Ce réseau bloque le jeu : le Wi-Fi attend peut-être que tu t’identifies.",
  busy: "Le serveur reçoit trop de demandes en ce moment.",
  down: "Le serveur est en panne pour le moment.",
  refused: "Le serveur ne reconnaît pas cette demande.",
};

/** Why the server gave no answer, as one sentence. */
export function sayFault(fault: Fault): string {
  return FAULTS[fault];
}
