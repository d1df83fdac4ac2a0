import { orRefusal } from "../../api/client";
import { fetchClubs } from "../../api/clubs";
import { mergePlayers } from "../../api/player";
import { outboxAtRest } from "../../sync/outbox";
import { ClubsToKeep } from "./ClubsToKeep";
import type { Ask } from "./useQuestion";

/** Has the server make one player of two keys. False if the player cancels. */
export async function merge(stays: string, former: string, ask: Ask): Promise<boolean> {
  await outboxAtRest();
  if (!(await orRefusal(mergePlayers(stays, former), ["too_many_clubs"]))) return true;
  const both = await Promise.all([fetchClubs(stays), fetchClubs(former)]);
  const clubs = [...new Map(both.flat().map((each) => [each.club, each])).values()];
  const leave = await ask<string[]>((answer, cancel) => (
    <ClubsToKeep clubs={clubs} onSettle={answer} onCancel={cancel} />
  ));
  if (leave) await mergePlayers(stays, former, leave);
  return leave !== null;
}
