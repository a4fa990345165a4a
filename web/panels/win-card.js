// Shows the card that announces a win, and plays the win animation.

/** @import {WinCardView, Send} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { makeButton, byId, make, replaceKeepingFocus, setAttribute, setText } from "../dom.js";
import { isAnimationOn } from "../table/animation.js";

const FLYING_CARD_COUNT = 40;
const SPARK_COUNT = 36;
const TOTAL_MS = 7500;

export class WinCard {
  /** What is showing; undefined until the first view, so that a reload doesn't celebrate. */
  #shownJson = /** @type {string | undefined} */ (undefined);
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

  /** @param {WinCardView | null} card */
  show(card) {
    const shown = card ? JSON.stringify(card) : "";
    if (shown === this.#shownJson) return;
    const justWon = card && this.#shownJson === "";
    this.#shownJson = shown;
    setAttribute(byId("win-card"), "hidden", !card);
    setText(byId("win-card-title"), card?.title ?? "");
    setText(byId("win-card-text"), card?.text ?? "");
    setText(byId("win-card-figures"), card?.figures ?? "");
    byId("honours").replaceChildren(...(card?.honours ?? []).map((honour) => make("li", {}, honour)));
    const buttons = card?.buttons ?? [];
    replaceKeepingFocus(byId("win-card-buttons"), buttons.map((button) => makeButton(button, this.#send)));
    if (!card) this.stopAnimation();
    if (justWon && isAnimationOn()) playWinAnimation(this.#table);
  }

  /** Under a dialog nobody watches it, and it would make each of the dialog's frames costly. */
  stopAnimation() {
    for (const animation of byId("animation-layer").getAnimations({ subtree: true })) animation.finish();
  }
}

/** @param {Table} table Copies of its cards fly from their piles in a circle, and fade out. */
function playWinAnimation({ drawnPiles, layout }) {
  if (!layout) return;
  const full = Array.from(drawnPiles.values()).filter(({ cards }) => cards.length);
  const [middleX, middleY] = [(layout.width - layout.w) / 2, layout.height / 2 - layout.w * 0.7];
  for (let nth = 0; nth < FLYING_CARD_COUNT; nth++) {
    const { rect, cards } = full[nth % full.length];
    const { face } = cards[cards.length - 1 - Math.floor(nth / full.length)];
    const round = Array.from({ length: 25 }, (_, step) => {
      const turn = (step / 24) * 1.5 - 0.25;
      const out = 0.42 + Math.max(0, step - 20) * 0.06;
      const x = middleX + Math.cos(turn * 2 * Math.PI) * layout.width * out;
      const y = middleY + Math.sin(turn * 2 * Math.PI) * layout.height * out * 0.92;
      return { translate: `${x}px ${y}px`, rotate: `${turn + 0.25}turn`, opacity: step < 24 ? 1 : 0 };
    });
    const start = { translate: `${rect.x}px ${rect.y}px`, rotate: "0turn", opacity: 1 };
    const flyingCard = make("i", { class: "flying-card", "data-face": face });
    animate(flyingCard, [start, ...round], 250 + nth * 68, 4200);
  }
  for (let nth = 0; nth < SPARK_COUNT; nth++) {
    const x = Math.random() * layout.width;
    const frames = [
      { translate: `${x}px ${layout.height}px`, opacity: 1, scale: 0.6 + Math.random(), easing: "ease-out" },
      { translate: `${x + Math.random() * 160 - 80}px ${layout.height * Math.random() * 0.4}px`, opacity: 0, scale: 1 },
    ];
    animate(make("i", { class: "spark" }), frames, nth * 110, 2000 + Math.random() * 1500);
  }
}

/**
 * Whenever one animation starts or ends, the browser works out the styles of all the others again, and that leaves
 * garbage. So all of them run for the same time, and each element waits unseen before and after its own part.
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames The last one must be transparent.
 * @param {number} delay
 * @param {number} duration
 */
function animate(element, frames, delay, duration) {
  const timed = frames.map((frame, nth) => ({ ...frame, offset: (delay + (duration * nth) / (frames.length - 1)) / TOTAL_MS }));
  const unseen = { ...timed[0], opacity: 0 };
  byId("animation-layer").append(element);
  element.animate([{ ...unseen, offset: 0 }, unseen, ...timed, { ...frames.at(-1), offset: 1 }], TOTAL_MS).onfinish = () => element.remove();
}
