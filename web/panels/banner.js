// A win: the banner, and the cards' dance.

/** @import {Banner as Words, Send} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { actionButton, byId, make, redraw, set, write } from "../dom.js";
import { stillness } from "../table/motion.js";

const DANCERS = 40;
const EMBERS = 36;

export class Banner {
  /** What is showing; undefined until the first view, so that a reload doesn't celebrate. */
  #shown = /** @type {string | undefined} */ (undefined);
  #table;
  #send;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
  }

  /** @param {Words | null} words */
  show(words) {
    const shown = words ? JSON.stringify(words) : "";
    if (shown === this.#shown) return;
    const justWon = words && this.#shown === "";
    this.#shown = shown;
    set(byId("banner"), "hidden", !words);
    write(byId("banner-title"), words?.title ?? "");
    write(byId("banner-text"), words?.text ?? "");
    write(byId("banner-figures"), words?.figures ?? "");
    byId("honours").replaceChildren(...(words?.honours ?? []).map((honour) => make("li", {}, honour)));
    const actions = words?.actions ?? [];
    redraw(byId("banner-actions"), actions.map((action) => actionButton(action, this.#send)));
    if (!words) byId("revel").replaceChildren();
    if (justWon && !stillness.matches) revel(this.#table);
  }
}

/** @param {Table} table Copies of the cards leap from their piles, circle and burn away. */
function revel({ stacks, plan }) {
  if (!plan) return;
  const full = Array.from(stacks.values()).filter(({ cards }) => cards.length);
  const [middleX, middleY] = [(plan.width - plan.w) / 2, plan.height / 2 - plan.w * 0.7];
  /** @type {(element: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions) => void} */
  const perform = (element, frames, timing) => {
    byId("revel").append(element);
    element.animate(frames, timing).onfinish = () => element.remove();
  };
  for (let nth = 0; nth < DANCERS; nth++) {
    const { spot, cards } = full[nth % full.length];
    const { face } = cards[cards.length - 1 - Math.floor(nth / full.length)];
    const round = Array.from({ length: 25 }, (_, step) => {
      const turn = (step / 24) * 1.5 - 0.25;
      const out = 0.42 + Math.max(0, step - 20) * 0.06;
      const x = middleX + Math.cos(turn * 2 * Math.PI) * plan.width * out;
      const y = middleY + Math.sin(turn * 2 * Math.PI) * plan.height * out * 0.92;
      return { translate: `${x}px ${y}px`, rotate: `${turn + 0.25}turn`, opacity: step < 24 ? 1 : 0 };
    });
    const start = { translate: `${spot.x}px ${spot.y}px`, rotate: "0turn", opacity: 1 };
    const dancer = make("i", { class: "dancer", "data-face": face });
    perform(dancer, [start, ...round], { duration: 4200, delay: 250 + nth * 68 });
  }
  for (let nth = 0; nth < EMBERS; nth++) {
    const x = Math.random() * plan.width;
    const frames = [
      { translate: `${x}px ${plan.height}px`, opacity: 1, scale: 0.6 + Math.random() },
      { translate: `${x + Math.random() * 160 - 80}px ${plan.height * Math.random() * 0.4}px`, opacity: 0 },
    ];
    const timing = { duration: 2000 + Math.random() * 1500, delay: nth * 110, easing: "ease-out" };
    perform(make("i", { class: "ember" }), frames, timing);
  }
}
