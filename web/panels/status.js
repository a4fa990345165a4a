// Shows the game's name, deal, score, moves and clock in the header, and applies the appearance settings.

/** @import {Board} from "../types.js" */
import { page } from "../page-data.js";
import { byId, make, setAttribute, setText } from "../dom.js";

const APPEARANCE_SETTINGS = ["theme", "felt", "watermark", "back", "deck", "letters", "colours", "index", "animation", "hand", "timer", "score", "seen", "counter", "notice"];
let clockTimer = 0;
let measuredName = "";
let isToolbarMeasured = false;
const runningTotal = make("span", { id: "running-total" });
const canvasContext = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {Record<string, unknown>} appearance */
export function showAppearance(appearance) {
  for (const name of APPEARANCE_SETTINGS) setAttribute(document.documentElement, `data-${name}`, appearance[name]);
  if (!isToolbarMeasured) measureToolbar();
  isToolbarMeasured = true;
}

/**
 * @param {Board} board
 * @param {boolean} clockRuns
 */
export function showStatus(board, clockRuns) {
  const { title } = page.pages[board.game];
  if (document.title !== title) document.title = title;
  setText(byId("game-name"), board.name);
  if (board.name !== measuredName) {
    measuredName = board.name;
    byId("choose-game").style.setProperty("--name-ems", String(widthsInEms([board.name], byId("game-name"))[0]));
  }
  setText(byId("deal-number"), board.dealLabel);
  setText(byId("shared-label"), board.sharedLabel ?? "");
  setText(byId("score"), board.scoreLabel ?? "");
  setText(runningTotal, board.totalLabel ?? "");
  if (board.totalLabel && !runningTotal.isConnected) byId("score").after(runningTotal);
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

/** The style sheet needs the lengths of the toolbar's labels, to choose a text size at which they fit. */
function measureToolbar() {
  const toolbar = byId("toolbar");
  const labels = Array.from(toolbar.querySelectorAll("span:not(.long)"), (label) => label.textContent ?? "");
  const widths = widthsInEms(labels, toolbar);
  toolbar.style.setProperty("--all-labels-ems", String(widths.reduce((sum, width) => sum + width)));
  toolbar.style.setProperty("--widest-label-ems", String(Math.max(...widths)));
}

/**
 * A canvas measures text without laying out the page, and it can measure text that is hidden.
 * @param {string[]} texts
 * @param {HTMLElement} element The element whose font they are written in.
 */
export function widthsInEms(texts, element) {
  const { fontWeight, fontFamily } = getComputedStyle(element);
  canvasContext.font = `${fontWeight} 100px ${fontFamily}`;
  return texts.map((text) => canvasContext.measureText(text).width / 100);
}

/** @param {number} ms */
function formatDuration(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}
