// The page's address. Python reads it; here is only enough to choose what to show meanwhile.

import { page } from "../page-data.js";
import { HOME } from "../storage/previews.js";

/** @param {string} text A query or a fragment, with its first character. */
export function pairs(text) {
  return Array.from(new URLSearchParams(text.slice(1)));
}

/**
 * @param {string} name
 * @param {string} [text]
 */
export function parameter(name, text = location.search) {
  const found = pairs(text).find(([key]) => key.trim().toLowerCase() === name);
  return found?.[1].split("?")[0].trim().toLowerCase();
}

/** Whether the address opens a lesson or the like, whose cards only Python knows. */
export function opensMode() {
  return page.modes.some((name) => parameter(name) !== undefined);
}

const OPENED_AT = location.pathname;
let followed = "";
let noteAgain = () => {};

/**
 * Note the game on the table in the tab's history, so that a reload comes back to it.
 * @param {string} query
 * @param {string} play
 * @param {boolean} samePage Whether this page's own how-to-play is that game's.
 */
export function follow(query, play, samePage) {
  if (followed === query + play && parameter("moves", location.hash) === undefined) return;
  followed = query + play;
  noteAgain = () => {
    try {
      history.replaceState({ ...history.state, play }, "", (samePage ? OPENED_AT : HOME.pathname) + query);
    } catch {
      // A sandboxed frame may not change its address, and has no save to come back to.
    }
  };
  noteAgain();
}

/**
 * Let Back close something, by standing on a spare entry in the tab's history. The entry stays for
 * the next time, and a Back that finds nothing to close goes on past it.
 * @param {() => boolean} close False if nothing was open.
 * @returns {() => void} To call when something opens.
 */
export function catchBack(close) {
  let onSpare = Boolean(history.state?.spare);
  addEventListener("popstate", ({ state }) => {
    const left = onSpare;
    onSpare = Boolean(state?.spare);
    if (!state) return; // a link within the page
    noteAgain();
    if (left && state.beneath && !close()) history.back();
  });
  return () => {
    // A frame's history is its host's too.
    if (onSpare || window !== parent) return;
    const { play } = history.state ?? {};
    history.replaceState({ play, beneath: true }, "");
    history.pushState({ play, spare: true }, "");
    onSpare = true;
  };
}
