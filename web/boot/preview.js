// The table before Python has started: a board that Python made earlier, stored or built.

/** @import {Board} from "../types.js" */
import { opensMode, parameter } from "../links/address.js";
import { page } from "../page-data.js";
import { hasSaves, LANGUAGE, storedPreview, storePreview } from "../storage/previews.js";

/** @type {{nth: number, name: string} | null} */
let opening = null;

export function previewLook() {
  const look = { ...storedPreview("look") };
  look.felt ??= page.felt;
  for (const name of ["theme", "felt"]) {
    if (!storedPreview("firm")?.[name]) look[name] = parameter(name) ?? look[name];
  }
  return look;
}

/**
 * @param {boolean} [fromStorage] False once a stored board has proved unfit to draw.
 * @returns {Promise<Board>}
 */
export async function previewBoard(fromStorage = true) {
  const asked = parameter("game");
  const game = asked && page.games.includes(asked) ? asked : page.game;
  const deal = parameter("deal");
  const apart = opensMode();
  const own = history.state?.play;
  /** @type {Board & {language?: string} | null} */
  const stored = fromStorage && !apart ? storedPreview(own && storedPreview("shared")?.play === own ? "shared" : game) : null;
  if (stored?.format === page.format && (stored.language ?? "en") === LANGUAGE && !parameter("moves", location.hash)) {
    const linked = Number(deal) === stored.deal;
    if (own ? stored.play === own : !deal || linked) return stored;
  }
  // Where a saved game may be waiting, a fresh deal would only be swept away.
  const saved = stored || (hasSaves() && !storedPreview("look")?.theme);
  const nth = storedPreview(`begun-${game}`)?.nth ?? Math.floor(Math.random() * page.openings[game]);
  const dealt = !deal && !saved && !apart;
  const name = `../${LANGUAGE}/openings/${game}-${dealt ? nth % page.openings[game] || 0 : "empty"}`;
  // A book holds the replies to a player who has no settings and has seen no tips.
  if (dealt && !hasSaves() && !storedPreview("look")) opening = { nth, name };
  const response = await fetch(new URL(`${name}.json`, import.meta.url));
  return response.json();
}

/** The replies to the first moves of the board on the table, if it has any. */
export function fetchBook() {
  const fetched = opening && fetch(new URL(`${opening.name}.book`, import.meta.url));
  fetched?.catch(() => {}); // whoever reads it deals with that
  return fetched;
}

/**
 * Keep what has been answered from the book, against a reload before Python can save it.
 * @param {Board | null} board
 * @param {object[]} events
 */
export function keepBegun(board, events) {
  storePreview(`begun-${board?.game}`, events.length ? { nth: opening?.nth, deal: board?.deal, events } : {});
}

/** @param {Board} board @returns {any[]} */
export function begun(board) {
  const kept = storedPreview(`begun-${board.game}`);
  return kept?.deal === board.deal && Array.isArray(kept.events) ? kept.events : [];
}

// The page loads this module first, so that the board is here by the time that it can be drawn.
export const firstBoard = previewBoard();
firstBoard.catch(() => {}); // whoever draws it deals with that
