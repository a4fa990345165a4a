// The aids in the table's nook: each a quiet button, or open as the seen cards or the counter.

/** @import {Aid, Counter, SeenCards, Send} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { byId, make, redraw } from "../dom.js";

// In pixels. A slip is a card's index alone, with the suit under the rank.
const WIDEST_SLIP = 28;
const NARROW_SLIP = 16; // below this, a stretch may begin in the middle of a row
const SLIP_TALL = 1.5;
const LABEL = 34;
// The share of the nook's height that the seen cards may have.
const BESIDE_THE_COUNTER = 0.4;
const BESIDE_A_BUTTON = 0.85;

export class Aids {
  /** @type {Aid[]} */
  #aids = [];
  #drawn = "";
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
    table.root.addEventListener("replanned", () => this.#fit());
    new ResizeObserver(([{ borderBoxSize }]) => {
      this.#noticeHeight = borderBoxSize[0].blockSize;
      this.#fit();
    }).observe(byId("notice"));
  }

  /** @param {Aid[]} aids */
  show(aids) {
    const staysOpen = [aids, this.#aids].every((each) => each.some((aid) => aid.seen));
    this.#aids = aids;
    // Dozens of slips are slow to paint, so the move itself is painted first.
    if (staysOpen) requestAnimationFrame(() => setTimeout(() => this.#fit()));
    else this.#fit();
  }

  #fit() {
    const { plan } = this.#table;
    if (!plan) return;
    const { nook, strip } = plan;
    const fitting = this.#aids.filter(({ name }) => name !== "counter" || plan.counter);
    // Above a notice, the seen cards give way to a long one.
    const taken = nook.x === strip.x && nook.y < strip.y ? Math.max(0, this.#noticeHeight - strip.h) : 0;
    const share = fitting.some((aid) => aid.counter) ? BESIDE_THE_COUNTER : fitting.length > 1 ? BESIDE_A_BUTTON : 1;
    const height = nook.h * share - taken;
    const drawn = JSON.stringify([fitting, nook.w, height]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    redraw(byId("aids"), fitting.map((aid) => this.#draw(aid, nook.w, height)));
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
 * The widest slips at which all fit, with room for the labels and the button that closes them.
 * @param {SeenCards[]} stretches
 * @param {number} width
 * @param {number} height
 */
function fitSlips(stretches, width, height) {
  for (let across = Math.ceil(width / WIDEST_SLIP); ; across++) {
    const pitch = width / across;
    const span = Math.min(across, Math.ceil(LABEL / pitch));
    for (const apart of pitch < NARROW_SLIP ? [true, false] : [true]) {
      let cells = 0;
      for (const { cards } of stretches) {
        const left = (across - (cells % across)) % across;
        cells += (apart || left < span ? left : 0) + span + cards.length;
      }
      const rows = Math.ceil((cells + Math.ceil(24 / pitch)) / across);
      if (rows * pitch * SLIP_TALL <= height || pitch < 6) return { across, pitch, span, rows, apart };
    }
  }
}

/**
 * @param {SeenCards[]} stretches
 * @param {number} width
 * @param {number} height
 */
function drawSeen(stretches, width, height) {
  if (!stretches[0].cards.length) return make("p", {}, stretches[0].label);
  const { across, pitch, span, rows, apart } = fitSlips(stretches, width, height);
  const cells = stretches.flatMap(({ label, cards, covered }) => [
    make("b", {}, label),
    ...cards.map((face, nth) => make("i", { "data-face": face, class: covered.includes(nth) && "covered" })),
  ]);
  // A screen reader has the same cards by name, in the waste's dialog.
  const slips = make("div", { class: apart ? "slips apart" : "slips", "data-faces": "slip", "aria-hidden": "true" }, ...cells);
  slips.style.gridTemplate = `repeat(${rows}, ${pitch * SLIP_TALL}px) / repeat(${across}, 1fr)`;
  slips.style.setProperty("--span", String(span));
  return slips;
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
