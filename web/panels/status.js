// The bar above the table: the game's name, the deal, the score, the moves, the clock; and the page's look.

/** @import {Board} from "../types.js" */
import { page } from "../page-data.js";
import { byId, set, write } from "../dom.js";

const LOOK = ["theme", "felt", "back", "deck", "letters", "colours", "index", "hand", "timer", "score", "seen", "counter", "strip"];
let ticking = 0;

/** @param {Record<string, unknown>} look */
export function showLook(look) {
  for (const name of LOOK) set(document.documentElement, `data-${name}`, look[name]);
}

/**
 * @param {Board} board
 * @param {boolean} clockRuns
 */
export function showStatus(board, clockRuns) {
  const { title } = page.pages[board.game];
  if (document.title !== title) document.title = title;
  write(byId("name"), board.name);
  byId("name").style.setProperty("--letters", String(board.name.length));
  write(byId("deal"), board.dealLabel);
  write(byId("shared"), board.sharedLabel ?? "");
  write(byId("score"), board.scoreLabel ?? "");
  write(byId("moves"), board.movesLabel);
  const since = performance.now();
  const tick = () => {
    const ms = board.ms + (clockRuns ? performance.now() - since : 0);
    write(byId("clock"), clockFace(ms));
    const seen = document.documentElement.dataset.timer !== "off";
    if (clockRuns && seen) ticking = window.setTimeout(tick, 1000 - (ms % 1000));
  };
  clearTimeout(ticking);
  tick();
}

/** @param {number} ms */
function clockFace(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}
