// The strip under the cards: a notice, a review's timeline, and the button that finishes a game.

/** @import {Notice, Send, Timeline, View} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { actionButton, byId, make, redraw, set, write } from "../dom.js";
import { plot } from "./plot.js";

const CLOSED_AID = 44;
/** Two lines and their padding, in ems. */
const LEAST_WORDS = 2.75;

export class Notices {
  /** @type {Notice | null} */
  #notice = null;
  #offered = "";
  #table;
  #send;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#send = send;
    this.#table = table;
    table.root.addEventListener("laid", () => this.#limit());
    const watcher = new ResizeObserver(letKeysScroll); // the browser's text size can change under a notice
    for (const id of ["notice-words", "notice-title", "notice-text"]) watcher.observe(byId(id));
    byId("dismiss").addEventListener("click", () => this.#notice && send(this.#notice.close));
    byId("finish").addEventListener("click", () => send({ type: "finish" }));
    slider().addEventListener("input", () => {
      const seek = this.#notice?.timeline?.seek;
      if (seek) send({ ...seek, value: slider().valueAsNumber });
    });
    for (const way of /** @type {const} */ (["earlier", "later"])) {
      byId(way).addEventListener("click", () => {
        if (this.#notice?.timeline) send(this.#notice.timeline[way].event);
      });
    }
  }

  /** @param {View} view */
  show({ notice, finish }) {
    this.#notice = notice;
    set(byId("finish"), "hidden", !finish);
    write(byId("finish"), finish?.label ?? "");
    set(byId("notice"), "hidden", !notice);
    // Beside a lone button, words that have a title would be a narrow column.
    const count = (notice?.actions.length ?? 0) * (notice?.title ? 2 : 1);
    set(byId("notice"), "data-offers", notice?.timeline ? "timeline" : Math.min(count, 2));
    set(byId("notice"), "data-tone", notice?.tone);
    for (const id of ["notice-words", "offers"]) set(byId(id), "lang", notice?.language);
    set(byId("notice-text"), "dir", notice?.language && "auto");
    write(byId("notice-title"), notice?.title ?? "");
    write(byId("notice-text"), notice?.text ?? "");
    const actions = notice?.actions ?? [];
    const offered = JSON.stringify(actions);
    if (offered !== this.#offered) {
      this.#offered = offered;
      redraw(byId("offers"), actions.map((action) => actionButton(action, this.#send)));
    }
    set(byId("timeline"), "hidden", !notice?.timeline);
    if (notice?.timeline) showTimeline(notice.timeline, notice.title);
    this.#limit();
  }

  /**
   * A long notice grows upwards over bare felt. Where that runs out, a graph shrinks, buttons that the tools repeat
   * give way, and then the words scroll. Only to keep two lines of them does it reach over the foot of a pile.
   */
  #limit() {
    const { plan, stacks } = this.#table;
    if (!plan || !this.#notice) return;
    const { strip, nook } = plan;
    const cards = Array.from(stacks.values(), ({ spot, cards }) => ({ ...spot, y: cards.at(-1)?.y ?? spot.y }));
    const aids = { ...nook, h: Math.min(nook.h, Math.max(CLOSED_AID, nook.h / 2)) }; // the seen cards can shrink
    const above = [aids, ...cards].filter(({ x, y, w }) => y < strip.y && x < strip.x + strip.w && x + w > strip.x);
    const ceiling = Math.max(0, ...above.map(({ y, h }) => y + h)) + 3;
    const [notice, words] = [byId("notice"), byId("notice-words")];
    const room = strip.h + Math.max(0, strip.y - ceiling);
    notice.style.maxHeight = `${room}px`;
    const yielding = [byId("track"), byId("offers")];
    for (const part of yielding) set(part, "data-tight", null);
    if (overflows(words)) for (const part of yielding) set(part, "data-tight", true);
    if (overflows(words)) {
      notice.style.maxHeight = "";
      const spare = words.clientHeight - LEAST_WORDS * parseFloat(getComputedStyle(words).fontSize);
      notice.style.maxHeight = `${Math.max(room, notice.offsetHeight - Math.max(0, spare))}px`;
    }
    letKeysScroll();
  }
}

/** @param {HTMLElement} element */
function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1;
}

function letKeysScroll() {
  const words = byId("notice-words");
  set(words, "tabindex", overflows(words) && 0);
}

function slider() {
  return /** @type {HTMLInputElement} */ (byId("slider"));
}

let graphed = "";

/**
 * @param {Timeline} timeline
 * @param {string} [title]
 */
function showTimeline({ label, value, last, safe, lost, earlier, later, chances, flags }, title) {
  const input = slider();
  set(input, "aria-label", label);
  set(input, "aria-valuetext", title);
  set(input, "max", last);
  if (!input.matches(":active")) input.valueAsNumber = value;
  set(byId("earlier"), "aria-label", earlier.label);
  set(byId("later"), "aria-label", later.label);
  /** @param {number} number */
  const along = (number) => `${(100 * number) / Math.max(1, last)}%`;
  input.style.setProperty("--safe", along(safe + 0.5));
  input.style.setProperty("--lost", along(lost - 0.5));
  const graph = JSON.stringify([chances, flags]);
  if (graph === graphed) return;
  graphed = graph;
  const pins = flags.map(({ at, sign, tone }) => {
    const pin = make("b", { "data-tone": tone }, sign);
    Object.assign(pin.style, { left: along(at), bottom: `${chances[at] ?? 0}%` });
    return pin;
  });
  set(byId("track"), "data-graph", chances.length > 1);
  byId("graph").replaceChildren(...(chances.length > 1 ? [plot(chances)] : []), ...pins.reverse());
}
