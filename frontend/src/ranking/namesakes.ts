/** Which players a reader could take for one another, and so need their tags. */

/** Cyrillic and Greek letters, and digits, each before the Latin letter that it passes for. */
const LOOKALIKES = "аaвbеeкkмmнhоoрpсcтtуyхxіlјjѕsαaβbεeζzηhιlκkμmνnοoρpτtυyχx0o1lil";

export function namesakesAmong<Named extends { pseudonym: string }>(players: Named[]): Set<Named> {
  const byLook = new Map<string, Named[]>();
  for (const player of players) {
    const look = lookOf(player.pseudonym);
    byLook.set(look, [...(byLook.get(look) ?? []), player]);
  }
  return new Set([...byLook.values()].filter((alike) => alike.length > 1).flat());
}

/** A name without its case, accents, spaces and punctuation. */
function lookOf(name: string): string {
  const bare = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{S}]/gu, "");
  return bare.replace(/./gu, (letter) => {
    const place = LOOKALIKES.indexOf(letter);
    return place % 2 === 0 ? LOOKALIKES.charAt(place + 1) : letter;
  });
}
