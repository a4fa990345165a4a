// The page's address. Python interprets it. This module reads only enough to choose what to draw
// before Python has started, and keeps the tab's history up to date.

import { page } from "../page-data.js";
import { LANGUAGE_HOME_URL } from "../storage/previews.js";

/** @param {string} text A query or a fragment, with its first character. */
export function parameterPairs(text) {
  return Array.from(new URLSearchParams(text.slice(1)));
}

/**
 * @param {string} name
 * @param {string} [text]
 */
export function parameter(name, text = location.search) {
  const found = parameterPairs(text).find(([key]) => key.trim().toLowerCase() === name);
  return found?.[1].split("?")[0].trim().toLowerCase();
}

/** Whether the address opens a lesson or the like, whose cards only Python knows. */
export function opensMode() {
  return page.modes.some((name) => (parameter(name) ?? parameter(name, location.hash)) !== undefined);
}

/** @param {string} fragment Whether it holds moves or a table, for Python to use once. */
export function holdsGame(fragment) {
  return ["moves", ...page.modes].some((name) => parameter(name, fragment) !== undefined);
}

const INITIAL_PATH = location.pathname;
let syncedState = "";
let writeHistoryEntry = () => {};

/**
 * Note the game on the table in the tab's history, so that a reload comes back to it.
 * @param {string} query
 * @param {string} play
 * @param {boolean} samePage Whether this page's own how-to-play is that game's.
 */
export function syncAddress(query, play, samePage) {
  if (syncedState === query + play && !holdsGame(location.hash)) return;
  syncedState = query + play;
  writeHistoryEntry = () => {
    try {
      history.replaceState({ ...history.state, play }, "", (samePage ? INITIAL_PATH : LANGUAGE_HOME_URL.pathname) + query);
    } catch {
      // A sandboxed frame may not change its address, and has no save to come back to.
    }
  };
  writeHistoryEntry();
}

/**
 * Make the browser's Back button close something, by pushing an extra entry onto the tab's history.
 * If Back finds nothing to close, it goes back once more, so that the player leaves the page as usual.
 * @param {() => boolean} close False if nothing was open.
 * @returns {() => void} To call when something opens.
 */
export function closeOnBackButton(close) {
  let onExtraEntry = Boolean(history.state?.spare);
  addEventListener("popstate", ({ state }) => {
    const left = onExtraEntry;
    onExtraEntry = Boolean(state?.spare);
    if (!state) return; // a link within the page
    writeHistoryEntry();
    if (left && state.beneath && !close()) history.back();
  });
  return () => {
    // A frame's history is its host's too.
    if (onExtraEntry || window !== parent) return;
    const { play } = history.state ?? {};
    history.replaceState({ play, beneath: true }, "");
    history.pushState({ play, spare: true }, "");
    onExtraEntry = true;
  };
}
