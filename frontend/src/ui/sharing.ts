import { copy } from "./clipboard";

/** By the share sheet, or else the clipboard. Answers with what to show: the text itself if both fail. */
export async function share(text: string, copied: string): Promise<string> {
  try {
    await navigator.share({ text });
    return "";
  } catch (error) {
    // Anything but the player's own "cancel" means that there is no share sheet here.
    if (error instanceof DOMException && error.name === "AbortError") return "";
  }
  return (await copy(text)) ? `${copied} : colle-le où tu veux.` : text;
}
