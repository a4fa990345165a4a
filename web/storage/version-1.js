// Moves the saves of version 1 from localStorage to IndexedDB. Python then converts them.

import { copyFromLocalStorage } from "./database.js";
import { SITE_PREFIX, keysUnder, localStore } from "./previews.js";

// Each tab that runs version 1 holds a lock whose name starts with this.
const TAB_LOCK_PREFIX = "diavolo-worker-";

/**
 * Nothing leaves localStorage until its copy is on the disk, nor while a tab still plays from it.
 * What such a tab goes on to write is taken in at the next start.
 * @returns {Promise<Map<string, string>>} The entries that could not be moved.
 */
export async function moveVersion1Saves() {
  const texts = new Map(keysUnder(SITE_PREFIX).map((key) => [key.slice(SITE_PREFIX.length), localStore?.getItem(key) ?? ""]));
  try {
    if (texts.size) await copyFromLocalStorage(texts);
  } catch {
    return texts;
  }
  const locks = texts.size ? await navigator.locks?.query().catch(() => undefined) : undefined;
  if (!locks?.held?.some(({ name }) => name?.startsWith(TAB_LOCK_PREFIX))) {
    for (const [key, text] of texts) if (localStore?.getItem(SITE_PREFIX + key) === text) localStore.removeItem(SITE_PREFIX + key);
  }
  return new Map();
}
