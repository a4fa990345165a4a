// What the next visit draws before Python starts. It is in localStorage, which answers at once.
// Losing any of it loses nothing.

export const SITE = new URL("../../../", import.meta.url);
/** The folder of this language's pages. */
export const HOME = new URL(".", location.href);
export const LANGUAGE = document.documentElement.lang;
// Several sites can share one origin, so every key and name carries this site's path.
export const OURS = `diavolo:${SITE.pathname}:`;
const PREVIEW = `diavolo-preview:${SITE.pathname}:`;

export const local = (() => {
  try {
    return window.localStorage;
  } catch {
    return null; // blocked, or a sandboxed frame
  }
})();

/** @param {string} prefix */
export function keysUnder(prefix) {
  return Object.keys(local ?? {}).filter((key) => key.startsWith(prefix));
}

/** Whether an earlier release has left saves. It dropped its previews when they had no room. */
export function hasSaves() {
  return keysUnder(OURS).length > 0;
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
      local?.setItem(PREVIEW + name, JSON.stringify(value));
    } catch {
      local?.removeItem(PREVIEW + name);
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
    return JSON.parse(local?.getItem(PREVIEW + name) ?? "null");
  } catch {
    return null;
  }
}
