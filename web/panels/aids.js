// Draws the aids beside the cards: the seen cards and the counter. A closed aid is just a button.

/** @import {Aid, Counter, SeenCards, Send} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { byId, make, replaceKeepingFocus } from "../dom.js";
import { widthsInEms } from "./status.js";

// In pixels. A mini card shows only its rank, with the suit beneath it.
const MAX_MINI_CARD_WIDTH = 28;
const NARROW_MINI_CARD_WIDTH = 16; // below this, a group of cards may begin in the middle of a row
const MINI_CARD_ASPECT = 1.5;
const LABEL_REMS = 0.8125; // the size of a group's label, as in the style sheet
// The share of the area's height that the seen cards may have.
const SHARE_BESIDE_COUNTER = 0.4;
const SHARE_BESIDE_BUTTON = 0.85;

export class Aids {
  /** @type {Aid[]} */
  #aids = [];
  #drawnJson = "";
  #noticeHeight = 0;
  #table;
  #send;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
    table.root.addEventListener("layout-changed", () => this.#fit());
    new ResizeObserver(([{ borderBoxSize }]) => {
      this.#noticeHeight = borderBoxSize[0].blockSize;
      this.#fit();
    }).observe(byId("notice"));
  }

  /** @param {Aid[]} aids */
  show(aids) {
    const staysOpen = [aids, this.#aids].every((each) => each.some((aid) => aid.seen));
    this.#aids = aids;
    // Dozens of mini cards are slow to paint, so the move itself is painted first.
    if (staysOpen) requestAnimationFrame(() => setTimeout(() => this.#fit()));
    else this.#fit();
  }

  #fit() {
    const { layout } = this.#table;
    if (!layout) return;
    const { aidsArea, noticeArea } = layout;
    const fitting = this.#aids.filter(({ name }) => name !== "counter" || layout.counter);
    // If the aids are above the notice, a long notice takes some of their height.
    const taken = aidsArea.x === noticeArea.x && aidsArea.y < noticeArea.y ? Math.max(0, this.#noticeHeight - noticeArea.h) : 0;
    const share = fitting.some((aid) => aid.counter) ? SHARE_BESIDE_COUNTER : fitting.length > 1 ? SHARE_BESIDE_BUTTON : 1;
    const height = aidsArea.h * share - taken;
    const json = JSON.stringify([fitting, aidsArea.w, height, layout.faceSize]);
    if (json === this.#drawnJson) return;
    this.#drawnJson = json;
    replaceKeepingFocus(byId("aids"), fitting.map((aid) => this.#draw(aid, aidsArea.w, height)));
  }

  /**
   * @param {Aid} aid
   * @param {number} width
   * @param {number} height
   */
  #draw({ name, label, toggle, seen, counter }, width, height) {
    const body = seen ? drawSeen(seen, width - 8, height - 8) : counter && drawCounter(counter);
    if (!toggle) return make("div", { class: `aid ${name}` }, body ?? "");
    const about = { id: `${body ? "close" : "open"}-${name}`, "aria-label": label, "aria-expanded": String(Boolean(body)) };
    const button = make("button", { type: "button", ...about }, body ? "×" : label);
    button.addEventListener("click", () => this.#send(toggle));
    return body ? make("div", { class: `aid ${name}` }, body, button) : button;
  }
}

/**
 * Find the widest mini cards at which all of them fit, with room for the labels and the button that closes them.
 * @param {SeenCards[]} groups
 * @param {number} width
 * @param {number} height
 */
function fitMiniCards(groups, width, height) {
  const labelSize = LABEL_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const labelWidth = Math.max(...widthsInEms(groups.map(({ label }) => label), byId("aids"))) * labelSize + 4;
  for (let columnCount = Math.ceil(width / MAX_MINI_CARD_WIDTH); ; columnCount++) {
    const pitch = width / columnCount;
    const span = Math.min(columnCount, Math.ceil(labelWidth / pitch));
    for (const rowPerGroup of pitch < NARROW_MINI_CARD_WIDTH ? [true, false] : [true]) {
      let cells = 0;
      for (const { cards } of groups) {
        const left = (columnCount - (cells % columnCount)) % columnCount;
        cells += (rowPerGroup || left < span ? left : 0) + span + cards.length;
      }
      const rows = Math.ceil((cells + Math.ceil(24 / pitch)) / columnCount);
      if (rows * pitch * MINI_CARD_ASPECT <= height || pitch < 6) return { columnCount, pitch, span, rows, rowPerGroup };
    }
  }
}

/**
 * @param {SeenCards[]} groups
 * @param {number} width
 * @param {number} height
 */
function drawSeen(groups, width, height) {
  if (!groups[0].cards.length) return make("p", {}, groups[0].label);
  const { columnCount, pitch, span, rows, rowPerGroup } = fitMiniCards(groups, width, height);
  const cells = groups.flatMap(({ label, cards, covered }) => [
    make("b", {}, label),
    ...cards.map((face, nth) => make("i", { "data-face": face, class: covered.includes(nth) && "covered" })),
  ]);
  // A screen reader has the same cards by name, in the waste's dialog.
  const miniCards = make("div", { class: rowPerGroup ? "mini-cards row-per-group" : "mini-cards", "data-faces": "slip", "aria-hidden": "true" }, ...cells);
  miniCards.style.gridTemplate = `repeat(${rows}, ${pitch * MINI_CARD_ASPECT}px) / repeat(${columnCount}, 1fr)`;
  miniCards.style.setProperty("--span", String(span));
  return miniCards;
}

/** @param {Counter} counter */
function drawCounter({ head, red, rows, legend }) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement[]} */
  const cells = (tag, texts) => texts.map((text, nth) => make(tag, { class: red[nth] && "red" }, text));
  const lines = rows.map(([rank, ...signs]) => make("tr", {}, make("th", {}, rank), ...cells("td", signs)));
  const table = make("table", {}, make("tr", {}, make("td"), ...cells("th", head)), ...lines);
  const keys = legend.map(([sign, text]) => make("span", {}, `${sign} ${text}`));
  return make("div", { "aria-hidden": "true" }, table, make("p", {}, ...keys));
}
