// Chooses the board to draw before Python has started: either the one stored on the last visit, or
// one of the first deals that the build has prepared.

/** @import {Board, RecordedReplies, RecordingKey} from "../types.js" */
import { opensMode, parameter } from "../links/address.js";
import { page } from "../page-data.js";
import { hasSaves, LANGUAGE, storedPreview, storePreview } from "../storage/previews.js";

/** @typedef {{key?: RecordingKey, replies: RecordedReplies}} LoadedRecording A first deal's has no key. */

/** @type {{nth: number, name: string} | null} */
let firstDeal = null;

export function previewAppearance() {
  const appearance = { ...storedPreview("look") };
  appearance.felt ??= page.felt;
  for (const name of ["theme", "felt"]) {
    if (!storedPreview("firm")?.[name]) appearance[name] = parameter(name) ?? appearance[name];
  }
  return appearance;
}

/**
 * @param {boolean} [fromStorage] False if drawing the stored board has already failed.
 * @returns {Promise<Board>}
 */
export async function previewBoard(fromStorage = true) {
  const asked = parameter("game");
  const game = page.games.find((id) => page.pages[id].publicId === asked) ?? page.game;
  const deal = parameter("deal");
  const isPractice = opensMode();
  const tabAttemptId = history.state?.play;
  /** @type {Board & {language?: string} | null} */
  const stored = fromStorage && !isPractice ? storedPreview(tabAttemptId && storedPreview("shared")?.play === tabAttemptId ? "shared" : game) : null;
  if (stored?.format === page.format && page.games.includes(stored.game) && (stored.language ?? "en") === LANGUAGE && !parameter("moves", location.hash)) {
    const linked = Number(deal) === stored.deal;
    if (tabAttemptId ? stored.play === tabAttemptId : !deal || linked) return stored;
  }
  // If there may be a saved game, show an empty table, because Python would replace a fresh deal at once.
  const saved = stored || (hasSaves() && !storedPreview("look")?.theme);
  const nth = storedPreview(`begun-${game}`)?.nth ?? Math.floor(Math.random() * page.firstDealCounts[game]);
  const useFirstDeal = !deal && !saved && !isPractice;
  const name = `../${LANGUAGE}/first-deals/${game}-${useFirstDeal ? nth % page.firstDealCounts[game] || 0 : "empty"}`;
  // The recorded replies are right only for a player who has no settings and has seen no tips.
  if (useFirstDeal && !hasSaves() && !storedPreview("look")) firstDeal = { nth, name };
  const response = await fetch(new URL(`${name}.json`, import.meta.url));
  return response.json();
}

/**
 * @param {Board & {recordingKey?: RecordingKey} | null} board
 * @returns {Promise<LoadedRecording | null>} The replies to its first moves, if it has any.
 */
export async function loadRecording(board) {
  if (board && firstDeal) {
    const response = await fetch(new URL(`${firstDeal.name}.replies`, import.meta.url));
    return { replies: await new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))).json() };
  }
  const stored = board?.recordingKey && storedPreview(`replies-${board.game}`);
  const isForPage = stored?.release === page.release && stored.language === LANGUAGE && stored.key.settings === storedPreview("settings");
  return isForPage && isEqual([stored.key, stored.replies.view.board.piles], [board?.recordingKey, board?.piles]) ? stored : null;
}

/**
 * Store the moves that were answered from the recording, in case the page reloads before Python saves them.
 * @param {Board | null} board
 * @param {object[]} events
 * @param {RecordingKey} [key]
 */
export function storeEarlyMoves(board, events, key) {
  storePreview(`begun-${board?.game}`, events.length ? { nth: firstDeal?.nth, deal: board?.deal, key, events } : {});
}

/**
 * @param {Board | null} board
 * @param {RecordingKey} [key] That of the board's recording.
 * @returns {{events: any[], areDropped: boolean}} Moves are dropped if they were made on another stored board.
 */
export function storedEarlyMoves(board, key) {
  const stored = storedPreview(`begun-${board?.game}`);
  const areForBoard = Array.isArray(stored?.events) && stored.deal === board?.deal && isEqual(stored.key, key);
  return { events: areForBoard ? stored.events : [], areDropped: !areForBoard && Boolean(stored?.key) && !opensMode() };
}

/** @param {unknown} one @param {unknown} other */
function isEqual(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

// The page loads this module first, so that the board is here by the time that it can be drawn.
export const firstBoard = previewBoard();
firstBoard.catch(() => {}); // main.js handles the error
