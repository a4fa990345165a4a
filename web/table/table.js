// Draws a board: keeps one element for each place and card, and touches only what has changed.

/** @import {Board, Pile, Rect} from "../types.js" */
/** @import {Offset} from "./fans.js" */
/** @import {Plan, Spot} from "./layout.js" */
import { addStyles, byId, make, place, set, write } from "../dom.js";
import { fan } from "./fans.js";
import { planTable } from "./layout.js";
import { catchInFlight, flip, glide, ground } from "./motion.js";

/**
 * @typedef {object} Card
 * @property {HTMLElement} element What is drawn.
 * @property {HTMLButtonElement} button What is named and focused: the part that no card covers.
 * @property {string} face
 * @property {Stack | null} stack Where it was last laid.
 * @property {number} x On the table, like `y` and `w`.
 * @property {number} y
 * @property {number} w
 * @property {boolean} turned Since it was last laid.
 * @property {string} dressed All that its elements were last given.
 */
/** @typedef {{pile: Pile, spot: Spot, cards: Card[], element: HTMLElement, base: HTMLElement, caption: HTMLElement, drawn: string, crowded?: boolean}} Stack */

// Cards this deep in a squared-up pile can't be seen, even while those above are in the air.
const BURIED = 5;

export class Table {
  /** @type {Map<string, Stack>} */
  stacks = new Map();
  /** @type {Board | null} */
  board = null;
  /** @type {Plan | null} */
  plan = null;
  /** Cards in the player's hand, which are not laid until they are let go. @type {Set<Card>} */
  lifted = new Set();
  /** The pile that the player is looking into. */
  opened = "";
  #planned = "";
  #hasInks = false;
  #size = { width: 0, height: 0 };

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.layer = make("div", { class: "places" });
    root.prepend(this.layer);
    const measure = () => (this.#size = { width: root.clientWidth, height: root.clientHeight });
    measure();
    new ResizeObserver(() => {
      measure();
      if (this.#replan()) this.lay("at once");
    }).observe(root);
  }

  /** @param {Board} board */
  show(board) {
    const before = this.board;
    this.board = board;
    if (board.game !== before?.game) this.#setPlaces(board);
    const dealing = board.game !== before?.game || board.deal !== before.deal || board.apart !== before.apart;
    if (dealing) this.#sweep();
    const replanned = this.#replan();
    this.#shareOut(board);
    this.lay(!before || (replanned && !dealing) ? "at once" : dealing ? "dealing" : "gliding");
  }

  /** @param {string} id */
  open(id) {
    const shows = id !== this.opened && [id, this.opened].some((pile) => this.stacks.get(pile)?.crowded);
    this.opened = id;
    if (shows) this.lay("gliding");
  }

  /** @param {string} id */
  stack(id) {
    return /** @type {Stack} */ (this.stacks.get(id));
  }

  /** @param {string} id @returns {HTMLElement} The card on show there, or the empty place. */
  topOf(id) {
    const { cards, pile, base } = this.stack(id);
    return cards.at(pile.front ?? -1)?.element ?? base;
  }

  /** @param {Board} board */
  #setPlaces(board) {
    this.stacks.clear();
    this.#planned = "";
    set(document.body, "data-four-colours", board.fourColours);
    if (board.fourColours && !this.#hasInks) {
      this.#hasInks = true;
      addStyles("deck-four.css").catch(() => (this.#hasInks = false));
    }
    for (const pile of board.piles) {
      const base = make("button", { type: "button", class: "base", tabindex: -1 });
      const caption = make("span", { class: "caption", "aria-hidden": "true" });
      const about = { "data-pile": pile.id, "data-area": pile.area, role: "group" };
      const element = make("div", about, base, caption);
      const spot = { x: 0, y: 0, w: 0, h: 0, reach: 0 };
      this.stacks.set(pile.id, { pile, spot, cards: [], element, base, caption, drawn: "" });
    }
    this.layer.replaceChildren(...Array.from(this.stacks.values(), (stack) => stack.element));
  }

  #sweep() {
    this.lifted.clear();
    this.opened = "";
    for (const stack of this.stacks.values()) {
      for (const card of stack.cards.splice(0)) card.element.remove();
      stack.drawn = "";
    }
  }

  /** @returns {boolean} Whether the places have moved. */
  #replan() {
    const { hand, index, seen, counter, strip: room } = document.documentElement.dataset;
    const { width, height } = this.#size;
    const leads = this.board?.piles.some((pile) => pile.leads); // an older stored board doesn't say
    const key = [width, height, hand, index, seen, counter, room, leads].join();
    if (!this.board || key === this.#planned || !width || !height) return false;
    this.#planned = key;
    const options = { leftHanded: hand === "left", largeIndex: index === "large", seen: seen === "on", counter: counter === "on", roomy: room === "roomy" };
    const plan = (this.plan = planTable(this.board, width, height, options));
    set(this.root, "data-faces", plan.large ? "large" : "full");
    set(this.root, "data-plan", plan.name);
    for (const frame of this.layer.querySelectorAll(".pair")) frame.remove();
    /** @type {Map<string | undefined, Spot>} */
    const firsts = new Map();
    for (const stack of this.stacks.values()) {
      const spot = (stack.spot = /** @type {Spot} */ (plan.spots.get(stack.pile.id)));
      stack.drawn = "";
      place(stack.element, spot);
      stack.element.style.setProperty("--w", `${spot.w}px`);
      stack.element.style.setProperty("--tall", String(spot.h / spot.w));
      stack.caption.style.setProperty("--to-left", `${spot.x + spot.w / 2}px`);
      stack.caption.style.setProperty("--to-right", `${width - spot.x - spot.w / 2}px`);
      const first = firsts.get(stack.pile.group);
      if (!first) firsts.set(stack.pile.group, spot);
      else if (stack.pile.paired) this.#framePair({ ...first, w: spot.x + spot.w - first.x });
    }
    const { strip, nook } = plan;
    const frame = /** @type {HTMLElement} */ (this.root.parentElement).style;
    frame.setProperty("--w", `${plan.w}px`);
    frame.setProperty("--tall", String(plan.h / plan.w));
    place(byId("strip"), strip);
    place(byId("nook"), nook);
    set(byId("strip"), "data-shape", strip.w < 300 ? "column" : strip.h < 60 || strip.w > (options.roomy ? 640 : 700) ? "line" : "box");
    this.root.dispatchEvent(new Event("replanned"));
    return true;
  }

  /** @param {Rect} rect */
  #framePair(rect) {
    const frame = make("div", { class: "pair" });
    place(frame, rect);
    this.layer.prepend(frame);
  }

  /**
   * Give each pile its cards. A view doesn't say which card went where, since that could tell a
   * face-down card; the elements that have left one pile are matched to another's new cards.
   * @param {Board} board
   */
  #shareOut(board) {
    /** @type {Card[]} */
    const loose = [];
    for (const pile of board.piles) {
      const stack = this.stack(pile.id);
      stack.pile = pile;
      const left = stack.cards.findIndex(({ face }, index) => {
        const wanted = pile.cards[index];
        return !wanted || (wanted !== face && wanted !== "?" && face !== "?");
      });
      if (left >= 0) loose.push(...stack.cards.splice(left));
    }
    for (const { pile, cards } of this.stacks.values()) {
      pile.cards.forEach((face, index) => {
        if (!cards[index]) {
          let found = loose.findLastIndex((card) => card.face === face);
          if (found < 0) found = loose.findLastIndex((card) => card.face === "?");
          cards[index] = loose.splice(found, 1)[0] ?? newCard();
          this.lifted.delete(cards[index]);
        }
        const card = cards[index];
        card.turned ||= card.face !== face && (face === "?" || card.face === "?");
        card.face = face;
      });
    }
    for (const card of loose) card.element.remove();
  }

  /** @param {"at once" | "gliding" | "dealing"} how */
  lay(how) {
    const { plan } = this;
    if (!plan) return;
    /** @type {[Card, Stack, number, number, number][]} */
    const moved = [];
    const stacks = Array.from(this.stacks.values());
    stacks.forEach((stack, column) => {
      const { pile, spot } = stack;
      const opened = this.opened === pile.id;
      const { offsets, crowded } = fan(pile, spot, plan, opened);
      stack.crowded = crowded;
      const drawn = JSON.stringify([pile, offsets]);
      if (drawn !== stack.drawn) dress(stack, offsets, opened && crowded);
      stack.drawn = drawn;
      stack.cards.forEach((card, index) => {
        const [x, y] = [spot.x + offsets[index].x, spot.y + offsets[index].y];
        const stays = card.stack === stack && card.x === x && card.y === y && !card.turned;
        if (this.lifted.has(card) || (stays && how !== "at once")) return;
        const delay = how === "dealing" ? index * 55 + (column % 10) * 14 : 0;
        moved.push([card, stack, x, y, pile.area === "tableau" ? delay : 0]);
      });
    });
    // All reading comes before any writing, so that the browser works out styles only once.
    for (const [card] of moved) halt(card);
    const stock = stacks.find((stack) => stack.pile.area === "stock")?.spot;
    for (const [card, stack, x, y, delay] of moved) {
      if (how === "dealing" && stock) Object.assign(card, { x: stock.x, y: stock.y, w: stock.w });
      layCard(card, stack, x, y, how === "at once" ? null : delay);
    }
    this.root.dispatchEvent(new Event("laid"));
  }
}

/** @returns {Card} */
function newCard() {
  const button = make("button", { type: "button", tabindex: -1, hidden: true });
  const element = make("div", { class: "card" }, button);
  return { element, button, face: "?", stack: null, x: 0, y: 0, w: 0, turned: false, dressed: "" };
}

/** @param {Card} card Leave it where it is seen to be. */
function halt(card) {
  const offset = catchInFlight(card.element);
  if (!offset || !card.stack) return;
  card.x = card.stack.spot.x + offset[0];
  card.y = card.stack.spot.y + offset[1];
}

/**
 * @param {Card} card
 * @param {Stack} stack
 * @param {number} x
 * @param {number} y
 * @param {number | null} delay Null for no animation.
 */
function layCard(card, stack, x, y, delay) {
  const { element } = card;
  const { spot } = stack;
  if (element.parentNode !== stack.element) {
    // A screen reader goes by this order, and another game may put a card under those that stay.
    const above = stack.cards.slice(stack.cards.indexOf(card) + 1).find((each) => each.element.parentNode === stack.element);
    stack.element.insertBefore(element, above?.element ?? null);
  }
  element.style.translate = `${x - spot.x}px ${y - spot.y}px`;
  element.classList.remove("lifted");
  ground(element);
  if (delay !== null && !element.hidden) {
    const far = card.stack !== stack || Math.abs(card.x - x) > 2;
    // A card grows and shrinks about its centre.
    const shift = (card.w - spot.w) / 2;
    const from = { x: card.x - spot.x + shift, y: card.y - spot.y + shift * (spot.h / spot.w) };
    if (card.x !== x || card.y !== y) glide(element, { ...from, scale: card.w / spot.w }, { delay, far });
    if (card.turned) flip(element, card.face !== "?", delay && delay + 120);
  }
  Object.assign(card, { stack, x, y, w: spot.w, turned: false });
}

/**
 * Everything about a pile and its cards but where they lie.
 * @param {Stack} stack
 * @param {Offset[]} offsets
 * @param {boolean} spread
 */
function dress({ pile, cards, element, base, caption }, offsets, spread) {
  set(element, "aria-label", pile.name);
  set(element, "data-style", pile.style);
  set(element, "data-count", pile.count);
  set(element, "data-key", pile.key);
  set(element, "data-spread", spread);
  set(base, "aria-label", pile.name);
  set(base, "aria-hidden", cards.length > 0 && "true");
  set(base, "data-sign", pile.mark);
  write(caption, pile.caption ?? "");
  const firstNamed = pile.front ?? cards.length - pile.names.length;
  const fanned = pile.area === "tableau";
  cards.forEach((each, index) => {
    const { element: card, button, face } = each;
    const name = pile.names[index - firstNamed];
    const depth = cards.length - index;
    const edge = pile.packet && depth % pile.packet === 1;
    const buried = !fanned && !edge && pile.front === undefined && depth > BURIED;
    const movable = depth <= pile.movable || pile.area === "stock";
    const stuck = fanned && !movable && face !== "?";
    const glowing = depth <= (pile.glow ?? 0);
    const z = index === pile.front ? cards.length + 1 : index + 1;
    if (name) fitButton(button, offsets[index], offsets[index + 1]);
    const dressed = [face, pile.id, index, name, buried, edge, movable, glowing, z].join();
    if (dressed === each.dressed) return;
    each.dressed = dressed;
    set(card, "data-card", face);
    set(card, "data-face", face);
    set(card, "data-in", pile.id);
    set(card, "data-index", index);
    set(button, "aria-label", name);
    set(button, "hidden", !name);
    set(card, "hidden", buried);
    card.classList.toggle("under", !fanned && !name && !edge);
    card.classList.toggle("stuck", stuck);
    card.classList.toggle("movable", movable);
    card.classList.toggle("glowing", glowing);
    card.style.setProperty("--z", String(z));
  });
}

/**
 * A screen reader may work a button by tapping its centre, which must not lie under the next card.
 * @param {HTMLElement} button
 * @param {Offset} own
 * @param {Offset} [next]
 */
function fitButton({ style }, own, next = own) {
  const [across, down] = [next.x - own.x, next.y - own.y];
  style.width = across > 0 && !down ? `min(100%, ${across}px)` : "";
  style.height = down > 0 && !across ? `${down}px` : "";
}
