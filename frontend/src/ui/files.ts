/** Long enough for a browser that asks where to save. */
const DOWNLOAD_MS = 60_000;

/** Answers with what to tell the player. A browser inside an app may drop the file, and says nothing. */
export function saveFile(file: File): string {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return `Vérifie que « ${file.name} » est dans tes téléchargements : certains navigateurs, comme celui de Messenger, n’enregistrent rien.`;
}
