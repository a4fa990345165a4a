// What the next visit draws before Python starts. It is in localStorage, which answers at once.
// None of it is a save, so the player loses nothing if it is deleted.

export const SITE_URL = new URL("../../../", import.meta.url);
/** The folder of this language's pages. */
export const LANGUAGE_HOME_URL = new URL(".", location.href);
export const LANGUAGE = document.documentElement.lang;
// Several sites can share one origin, so every key and name carries this site's path.
export const SITE_PREFIX = `diavolo:${SITE_URL.pathname}:`;
const PREVIEW_KEY_PREFIX = `diavolo-preview:${SITE_URL.pathname}:`;

export const localStore = (() => {
  try {
    return window.localStorage;
  } catch {
    return null; // blocked, or a sandboxed frame
  }
})();

/** @param {string} prefix */
export function keysUnder(prefix) {
  return Object.keys(localStore ?? {}).filter((key) => key.startsWith(prefix));
}

/** Whether an earlier release has left saves. It dropped its previews when they had no room. */
export function hasSaves() {
  return keysUnder(SITE_PREFIX).length > 0;
}

const previews = /** @type {Map<string, unknown>} */ (new Map());

/**
 * Unlike a save, a preview can wait until the move has been painted.
 * @param {string} name
 * @param {unknown} value
 */
export function storePreview(name, value) {
  if (!previews.size) setTimeout(flushPreviews, 100);
  previews.set(name, value);
}

export function flushPreviews() {
  for (const [name, value] of previews) {
    try {
      localStore?.setItem(PREVIEW_KEY_PREFIX + name, JSON.stringify(value));
    } catch {
      localStore?.removeItem(PREVIEW_KEY_PREFIX + name);
    }
  }
  previews.clear();
}

/**
 * @param {string} name
 * @returns {any}
 */
export function storedPreview(name) {
  try {
    return JSON.parse(localStore?.getItem(PREVIEW_KEY_PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}
