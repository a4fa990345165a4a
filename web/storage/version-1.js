// Moves the saves of version 1 from localStorage to IndexedDB. Python then converts them.

import { takeOver } from "./database.js";
import { OURS, keysUnder, local } from "./previews.js";

// Each tab that runs version 1 holds a lock whose name starts with this.
const TAB_LOCK = "diavolo-worker-";

/**
 * Nothing leaves localStorage until its copy is on the disk, nor while a tab still plays from it.
 * What such a tab goes on to write is taken in at the next start.
 * @returns {Promise<Map<string, string>>} The entries that could not be moved.
 */
export async function moveVersion1Saves() {
  const texts = new Map(keysUnder(OURS).map((key) => [key.slice(OURS.length), local?.getItem(key) ?? ""]));
  try {
    if (texts.size) await takeOver(texts);
  } catch {
    return texts;
  }
  const locks = texts.size ? await navigator.locks?.query().catch(() => undefined) : undefined;
  if (!locks?.held?.some(({ name }) => name?.startsWith(TAB_LOCK))) {
    for (const [key, text] of texts) if (local?.getItem(OURS + key) === text) local.removeItem(OURS + key);
  }
  return new Map();
}
