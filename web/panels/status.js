// Shows the game's name, deal, score, moves and clock in the header, and applies the appearance settings.

/** @import {Board} from "../types.js" */
import { page } from "../page-data.js";
import { byId, setAttribute, setText } from "../dom.js";

const APPEARANCE_SETTINGS = ["theme", "felt", "watermark", "back", "deck", "letters", "colours", "index", "animation", "hand", "timer", "score", "seen", "counter", "notice"];
let clockTimer = 0;

/** @param {Record<string, unknown>} appearance */
export function showAppearance(appearance) {
  for (const name of APPEARANCE_SETTINGS) setAttribute(document.documentElement, `data-${name}`, appearance[name]);
}

/**
 * @param {Board} board
 * @param {boolean} clockRuns
 */
export function showStatus(board, clockRuns) {
  const { title } = page.pages[board.game];
  if (document.title !== title) document.title = title;
  setText(byId("game-name"), board.name);
  byId("game-name").style.setProperty("--letters", String(board.name.length));
  setText(byId("deal-number"), board.dealLabel);
  setText(byId("shared-label"), board.sharedLabel ?? "");
  setText(byId("score"), board.scoreLabel ?? "");
  setText(byId("move-count"), board.movesLabel);
  const since = performance.now();
  const tick = () => {
    const ms = board.ms + (clockRuns ? performance.now() - since : 0);
    setText(byId("clock"), formatDuration(ms));
    const seen = document.documentElement.dataset.timer !== "off";
    if (clockRuns && seen) clockTimer = window.setTimeout(tick, 1000 - (ms % 1000));
  };
  clearTimeout(clockTimer);
  tick();
}

/** @param {number} ms */
function formatDuration(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}
