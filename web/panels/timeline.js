// A review's timeline: a slider over the game's moves, with the graph, its flags, its axis and its legend.

/** @import {Send, Timeline} from "../types.js" */
import { byId, make, setAttribute } from "../dom.js";
import { plot } from "./plot.js";

/** A tap within this many pixels of a flag, to its left or right, lands on it. */
const FLAG_REACH = 20;
/** A press that moves further than this many pixels is a drag. */
const TAP_SLOP = 6;
/** After a touch has ended, a browser may still move the slider for this many milliseconds. */
const LATE_INPUT_MS = 350;

export class TimelineSlider {
  /** @type {Timeline | undefined} */
  #timeline;
  /** @type {{at: number, x: number, endsAt: number} | null} A press that began near a flag and is no drag. */
  #flagPress = null;
  #drawnJson = "";
  #slider = /** @type {HTMLInputElement} */ (byId("timeline-slider"));
  #axis = make("div", { id: "timeline-axis", "aria-hidden": "true" });
  #legend = make("div", { id: "timeline-legend", "aria-hidden": "true" });
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("timeline-track").before(this.#axis);
    byId("timeline").before(this.#legend);
    const slider = this.#slider;
    slider.addEventListener("pointerdown", (event) => {
      const at = this.#flagNear(event);
      this.#flagPress = at === undefined ? null : { at, x: event.clientX, endsAt: Infinity };
    });
    slider.addEventListener("pointermove", ({ clientX }) => {
      const press = this.#flagPress;
      if (press?.endsAt === Infinity && Math.abs(clientX - press.x) > TAP_SLOP) this.#flagPress = null;
    });
    slider.addEventListener("pointerup", ({ timeStamp }) => {
      if (this.#flagPress?.endsAt !== Infinity) return;
      this.#flagPress.endsAt = timeStamp + LATE_INPUT_MS;
      this.#seek(this.#flagPress.at);
    });
    for (const type of ["pointercancel", "keydown", "blur"]) slider.addEventListener(type, () => (this.#flagPress = null));
    slider.addEventListener("input", ({ timeStamp }) => {
      if (this.#flagPress && timeStamp < this.#flagPress.endsAt) slider.valueAsNumber = this.#flagPress.at;
      else this.#seek(slider.valueAsNumber);
    });
    for (const way of /** @type {const} */ (["earlier", "later"])) {
      byId(`timeline-${way}`).addEventListener("click", () => this.#timeline && send(this.#timeline[way].event));
    }
  }

  /**
   * @param {Timeline} [timeline]
   * @param {string} [title] What a screen reader says of the slider's position.
   */
  show(timeline, title) {
    this.#timeline = timeline;
    setAttribute(byId("timeline"), "hidden", !timeline);
    setAttribute(this.#legend, "hidden", !timeline);
    if (!timeline) return;
    const { label, value, last, lastWinnable, firstLost, earlier, later } = timeline;
    const slider = this.#slider;
    setAttribute(slider, "aria-label", label);
    setAttribute(slider, "aria-valuetext", title);
    setAttribute(slider, "max", last);
    if (!slider.matches(":active")) slider.valueAsNumber = value;
    setAttribute(byId("timeline-earlier"), "aria-label", earlier.label);
    setAttribute(byId("timeline-later"), "aria-label", later.label);
    slider.style.setProperty("--last-winnable", percentOf(lastWinnable + 0.5, last));
    slider.style.setProperty("--first-lost", percentOf(firstLost - 0.5, last));
    this.#drawGraph(timeline);
  }

  /**
   * Makes room for the message, first by lowering the graph, then by leaving the flags out of the legend, and
   * then by hiding the legend.
   * @param {() => boolean} needsRoom
   */
  shrinkWhile(needsRoom) {
    if (!this.#timeline) return;
    /** @type {[HTMLElement, string][]} */
    const steps = [[byId("timeline-track"), "data-compact"], [this.#legend, "data-compact"], [this.#legend, "hidden"]];
    for (const [element, name] of steps) setAttribute(element, name, null);
    for (const [element, name] of steps) setAttribute(element, name, needsRoom());
  }

  /** @param {Timeline} timeline */
  #drawGraph({ chances, flags, axis, legend, last }) {
    const json = JSON.stringify([chances, flags, axis, legend, last]);
    if (json === this.#drawnJson) return;
    this.#drawnJson = json;
    const pins = flags.map(({ at, sign, tone }) => {
      const pin = make("b", { "data-tone": tone, "data-at": at }, sign);
      Object.assign(pin.style, { left: percentOf(at, last), bottom: `${chances[at] ?? 0}%` });
      return pin;
    });
    const hasGraph = chances.length > 1;
    setAttribute(byId("timeline-track"), "data-graph", hasGraph);
    byId("timeline-graph").replaceChildren(...(hasGraph ? [plot(chances)] : []), ...pins.reverse());
    this.#axis.replaceChildren(...(hasGraph ? axis : []).map((text) => make("span", {}, text)));
    this.#legend.replaceChildren(
      ...legend.map(({ label, sign, tone }) => make("span", { class: sign ? "flag" : null }, make(sign ? "b" : "i", { "data-tone": tone }, sign), label)),
    );
  }

  /**
   * @param {PointerEvent} event
   * @returns {number | undefined} The move of the nearest flag within reach.
   */
  #flagNear({ clientX, clientY }) {
    const pins = Array.from(byId("timeline-graph").querySelectorAll("b"), (pin) => {
      const { x, y, width, height } = pin.getBoundingClientRect();
      const across = Math.abs(x + width / 2 - clientX);
      return { at: Number(pin.dataset.at), across, distance: Math.hypot(across, y + height / 2 - clientY) };
    });
    return pins.filter(({ across }) => across <= FLAG_REACH).sort((a, b) => a.distance - b.distance)[0]?.at;
  }

  /** @param {number} value */
  #seek(value) {
    this.#slider.valueAsNumber = value;
    if (this.#timeline) this.#send({ ...this.#timeline.seek, value });
  }
}

/**
 * @param {number} number
 * @param {number} last
 */
function percentOf(number, last) {
  return `${(100 * number) / Math.max(1, last)}%`;
}
