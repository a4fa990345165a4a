// The keyboard and the focus. The table is one stop for Tab, and the arrows move within it.

/** @import {Send, View} from "../types.js" */
/** @import {Stack, Table} from "../table/table.js" */
import { byId, set } from "../dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// How long a press waits for its click. A finger's never comes.
const CLICK_MS = 500;
// A key that is kept down acts this often, which leaves time to read a card and let go.
const REPEAT_MS = 450;

export class Keyboard {
  /** The focused pile, and how many cards from its top. */
  #cursor = { pile: "", depth: 0 };
  /** @type {View | null} */
  #view = null;
  /** @type {HTMLElement | null} */
  #stop = null;
  #actedAt = -Infinity;
  #table;
  #send;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pointerdown", () => set(table.root, "data-typing", false));
    // Space would otherwise click the focused card as it comes back up.
    table.layer.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    table.layer.addEventListener("focusin", ({ target }) => this.#point(target, true));
    table.layer.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !table.root.contains(relatedTarget)) table.open("");
    });
    let releasedAt = -Infinity;
    table.layer.addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp));
    table.layer.addEventListener("keydown", () => (releasedAt = -Infinity));
    table.layer.addEventListener("click", ({ target, timeStamp }) => {
      // Enter, or a screen reader: a click that ends no press, whatever it says of itself.
      const pressed = timeStamp - releasedAt < CLICK_MS;
      releasedAt = -Infinity;
      if (!pressed && this.#point(target, false)) send({ type: "tap", ...this.#focused() });
    });
  }

  /**
   * Draw a view without dropping the focus, which a card loses when it changes piles.
   * @param {View} view
   * @param {() => void} draw
   */
  keepingFocus(view, draw) {
    const table = this.#table;
    const before = document.activeElement;
    const onCards = table.layer.contains(before);
    const moved = view.moves !== this.#view?.moves;
    const choosing = view.marks.held && !this.#view?.marks.held;
    const won = view.banner && !this.#view?.banner;
    this.#view = view;
    draw();
    if (!table.stacks.has(this.#cursor.pile)) this.#cursor.pile = view.board.piles[0].id;
    if (moved) this.#cursor.depth = 0;
    if (choosing && onCards && view.marks.held?.pile === this.#cursor.pile) {
      this.#cursor = { pile: view.marks.held.to[0], depth: 0 };
    }
    const gone = before && (!before.isConnected || before.closest("[hidden]"));
    const dropped = gone && [before, document.body, null].includes(document.activeElement);
    const focus = (onCards || Boolean(dropped && "typing" in table.root.dataset)) && !view.dialog;
    this.#settle(focus && !view.banner && document.hasFocus());
    const reading = byId("below").contains(document.activeElement);
    if (won && !view.dialog && !reading && document.hasFocus()) stepInBanner(0);
  }

  /** @param {Stack} stack @returns {HTMLElement[]} What can be focused there, from the top. */
  #stops({ cards, base }) {
    const named = cards.map(({ button }) => button).filter((button) => !button.hidden);
    return named.length ? named.reverse() : [base];
  }

  /** @param {boolean} focus */
  #settle(focus) {
    const stops = this.#stops(this.#table.stack(this.#cursor.pile));
    this.#cursor.depth = Math.min(this.#cursor.depth, stops.length - 1);
    const stop = stops[this.#cursor.depth];
    if (this.#stop && this.#stop !== stop) set(this.#stop, "tabindex", -1);
    set(stop, "tabindex", 0);
    this.#stop = stop;
    if (focus && document.activeElement !== stop) stop.focus({ preventScroll: true });
  }

  /**
   * @param {EventTarget | null} target
   * @param {boolean} open
   * @returns {boolean} Whether it is part of a pile.
   */
  #point(target, open) {
    const element = /** @type {HTMLElement} */ (target);
    const pile = element.closest("[data-pile]")?.getAttribute("data-pile");
    if (!pile) return false;
    const depth = this.#stops(this.#table.stack(pile)).findIndex((stop) => element.contains(stop));
    this.#cursor = { pile, depth: Math.max(0, depth) };
    this.#settle(false);
    if (open) this.#table.open(pile);
    return true;
  }

  #focused() {
    const { pile, depth } = this.#cursor;
    const { cards } = this.#table.stack(pile);
    const index = cards.length - 1 - depth;
    return index < 0 ? { pile } : { pile, index, card: cards[index].face };
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const view = this.#view;
    set(this.#table.root, "data-typing", true);
    if (!view || event.altKey || document.querySelector("dialog[open]")) return;
    const onCards = this.#table.layer.contains(target);
    const idle = target === this.#table.root || target === document.body;
    const key = keyName(event);
    const arrow = event.key in ARROWS && !event.ctrlKey && !event.metaKey && !target.matches("input, a");
    const presses = key === " " || key === "enter";
    const shortcut = view.keys.split(" ").includes(key);
    // A button in focus can be pressed from anywhere on the page; the other keys are for reading
    // once the guide fills the screen.
    const inGame = presses && !idle && byId("game").contains(target);
    if (!inGame && (scrollY > innerHeight / 2 || !(arrow || shortcut || (presses && idle)))) return;
    const unseen = this.#table.root.getBoundingClientRect().top < 0;
    if (unseen) scrollTo({ top: 0, behavior: "instant" });
    if (arrow) {
      const [across, down] = ARROWS[event.key];
      if (onCards && !view.banner) this.#step(across, down);
      if (view.banner) stepInBanner(across + down);
      else this.#settle(true);
    } else if (unseen || (event.repeat && event.timeStamp - this.#actedAt < REPEAT_MS)) {
      // Nothing is played out of sight, or faster than it can be seen.
    } else {
      this.#actedAt = event.timeStamp;
      if (shortcut) {
        const repeat = event.repeat ? { repeat: true } : {};
        this.#send({ type: "key", key, ...repeat, ...(onCards ? this.#focused() : {}) });
      } else if (!(onCards || idle) || !this.#activate(event, view, onCards)) {
        return;
      }
    }
    event.preventDefault();
  }

  /**
   * Space or Enter, on the table.
   * @param {KeyboardEvent} event
   * @param {View} view
   * @param {boolean} onCards
   * @returns {boolean} False leaves it to the browser, whose click on the focused card is a tap.
   */
  #activate({ key, repeat }, view, onCards) {
    // With no card in focus, Space turns the stock rather than scroll the table away.
    const stock = view.board.piles[0].id;
    const on = onCards ? this.#focused() : { pile: stock };
    if (view.banner) stepInBanner(0);
    else if (key !== " " && !(onCards && repeat)) return false;
    else if (!repeat) this.#send({ type: "pick", ...on });
    else if (on.pile === stock) this.#send({ type: "tap", pile: stock, again: true });
    return true;
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #step(across, down) {
    const here = this.#table.stack(this.#cursor.pile);
    const held = this.#view?.marks.held;
    const depth = this.#cursor.depth - down;
    if (down && !held && depth >= 0 && depth < this.#stops(here).length) {
      this.#cursor.depth = depth;
      return;
    }
    // With cards in hand, the arrows visit only where they came from and where they can go.
    const ring = Array.from(this.#table.stacks.values())
      .filter((stack) => !held || stack === here || [held.pile, ...held.to].includes(stack.pile.id))
      .sort((a, b) => a.spot.y - b.spot.y || a.spot.x - b.spot.x);
    /** @param {Stack} stack */
    const distance = ({ spot }) => Math.abs(spot.y - here.spot.y) * 9 + Math.abs(spot.x - here.spot.x);
    const next =
      across || held
        ? ring.at((ring.indexOf(here) + across + down) % ring.length)
        : ring
            .filter(({ spot }) => Math.sign(spot.y - here.spot.y) === down)
            .sort((a, b) => distance(a) - distance(b))[0];
    if (next) this.#cursor = { pile: next.pile.id, depth: 0 };
  }
}

/** @param {number} by From the focused button of a win's banner, or else to its first. */
function stepInBanner(by) {
  const buttons = Array.from(byId("banner").querySelectorAll("button"));
  const here = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(here < 0 ? 0 : (here + by) % buttons.length)?.focus({ preventScroll: true });
}

/**
 * A digit goes by its place, since Shift changes what it types. So does a letter on a keyboard that
 * types no Latin ones, or while an input method has hold of it.
 * @param {KeyboardEvent} event
 */
function keyName({ key: typed, code, ctrlKey, metaKey, shiftKey }) {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const latin = /^[ -~\p{Script=Latin}]+$/u.test(typed) && typed !== "Process";
  const placed = /^Key(\w)$/.exec(code)?.[1] ?? (code === "Slash" && shiftKey ? "?" : typed);
  const key = latin ? typed : placed;
  if (ctrlKey || metaKey) return `ctrl+${shiftKey ? "shift+" : ""}${key.toLowerCase()}`;
  if (digit && shiftKey && key !== "?") return `shift+${digit}`;
  return digit && !shiftKey ? digit : key.toLowerCase();
}
