// The keyboard and the focus. The table is one stop for Tab, and the arrows move within it.

/** @import {Send, View} from "../types.js" */
/** @import {DrawnPile, Table} from "../table/table.js" */
import { byId, setAttribute } from "../dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A click within this time after a press belongs to that press. A touch is followed by no click.
const CLICK_WAIT_MS = 500;
// A key that is held down acts this often, which leaves time to read a card and let go.
const REPEAT_MS = 450;

export class Keyboard {
  /** The focused pile, and how many cards from its top. */
  #cursor = { pile: "", depth: 0 };
  /** @type {View | null} */
  #view = null;
  /** @type {HTMLElement | null} */
  #tabStop = null;
  #lastActionAt = -Infinity;
  /** A pile spreads out when the player moves the focus onto it, but not when this class does. */
  #isPlacingFocus = false;
  #table;
  #send;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
    addEventListener("keydown", (event) => this.#onKeyDown(event));
    addEventListener("pointerdown", () => setAttribute(table.root, "data-keyboard", false));
    // Space would otherwise click the focused card as it comes back up.
    table.layer.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    table.layer.addEventListener("focusin", ({ target }) => this.#moveCursorTo(target, !this.#isPlacingFocus));
    table.layer.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !table.root.contains(relatedTarget)) table.spreadPile("");
    });
    let releasedAt = -Infinity;
    table.layer.addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp));
    table.layer.addEventListener("keydown", () => (releasedAt = -Infinity));
    table.layer.addEventListener("click", ({ target, timeStamp }) => {
      // A click that follows no press comes from Enter or a screen reader, and counts as a tap.
      const pressed = timeStamp - releasedAt < CLICK_WAIT_MS;
      releasedAt = -Infinity;
      if (!pressed && this.#moveCursorTo(target, false)) send({ type: "tap", ...this.#focusedCard() });
    });
  }

  /**
   * Draw a view without dropping the focus, which a card loses when it changes piles.
   * @param {View} view
   * @param {() => void} draw
   */
  drawKeepingFocus(view, draw) {
    const table = this.#table;
    const before = document.activeElement;
    const onCards = table.layer.contains(before);
    const moved = view.moves !== this.#view?.moves;
    const choosing = view.highlights.selected && !this.#view?.highlights.selected;
    const won = view.winCard && !this.#view?.winCard;
    this.#view = view;
    draw();
    if (!table.drawnPiles.has(this.#cursor.pile)) this.#cursor.pile = view.board.piles[0].id;
    if (moved) {
      this.#cursor.depth = 0;
      table.spreadPile("");
    }
    if (choosing && onCards && view.highlights.selected?.pile === this.#cursor.pile) {
      this.#cursor = { pile: view.highlights.selected.to[0], depth: 0 };
    }
    const gone = before && (!before.isConnected || before.closest("[hidden]"));
    const dropped = gone && [before, document.body, null].includes(document.activeElement);
    const focus = (onCards || Boolean(dropped && "keyboard" in table.root.dataset)) && !view.dialog;
    this.#placeFocus(focus && !view.winCard && document.hasFocus());
    const reading = byId("below-game").contains(document.activeElement);
    if (won && !view.dialog && !reading && document.hasFocus()) moveFocusInWinCard(0);
  }

  /** @param {DrawnPile} drawnPile @returns {HTMLElement[]} What can be focused there, from the top. */
  #focusables({ cards, slot }) {
    const named = cards.map(({ button }) => button).filter((button) => !button.hidden);
    return named.length ? named.reverse() : [slot];
  }

  /** @param {boolean} focus */
  #placeFocus(focus) {
    this.#isPlacingFocus = true;
    this.#moveTabStop(focus);
    this.#isPlacingFocus = false;
  }

  /** @param {boolean} focus */
  #moveTabStop(focus) {
    const focusables = this.#focusables(this.#table.drawnPile(this.#cursor.pile));
    this.#cursor.depth = Math.min(this.#cursor.depth, focusables.length - 1);
    const focusable = focusables[this.#cursor.depth];
    if (this.#tabStop && this.#tabStop !== focusable) setAttribute(this.#tabStop, "tabindex", -1);
    setAttribute(focusable, "tabindex", 0);
    this.#tabStop = focusable;
    if (focus && document.activeElement !== focusable) focusable.focus({ preventScroll: true });
  }

  /**
   * @param {EventTarget | null} target
   * @param {boolean} spread
   * @returns {boolean} Whether it is part of a pile.
   */
  #moveCursorTo(target, spread) {
    const element = /** @type {HTMLElement} */ (target);
    const pile = element.closest("[data-pile]")?.getAttribute("data-pile");
    if (!pile) return false;
    const depth = this.#focusables(this.#table.drawnPile(pile)).findIndex((focusable) => element.contains(focusable));
    this.#cursor = { pile, depth: Math.max(0, depth) };
    this.#moveTabStop(false);
    if (spread) this.#table.spreadPile(pile);
    return true;
  }

  #focusedCard() {
    const { pile, depth } = this.#cursor;
    const { cards } = this.#table.drawnPile(pile);
    const index = cards.length - 1 - depth;
    return index < 0 ? { pile } : { pile, index, card: cards[index].face };
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const view = this.#view;
    setAttribute(this.#table.root, "data-keyboard", true);
    if (!view || event.altKey || document.querySelector("dialog[open]")) return;
    const onCards = this.#table.layer.contains(target);
    const idle = target === this.#table.root || target === document.body;
    const shortcuts = view.keys.split(" ");
    const plainKey = keyName(event);
    const key = event.shiftKey && shortcuts.includes(`shift+${plainKey}`) && /^[a-z]$/.test(plainKey) ? `shift+${plainKey}` : plainKey;
    const arrow = event.key in ARROWS && !event.ctrlKey && !event.metaKey && !target.matches("input, a");
    const presses = key === " " || key === "enter";
    const shortcut = shortcuts.includes(key);
    // A button in focus can be pressed from anywhere on the page; the other keys are for reading
    // once the guide fills the screen.
    const inGame = presses && !idle && byId("game").contains(target);
    if (!inGame && (scrollY > innerHeight / 2 || !(arrow || shortcut || (presses && idle)))) return;
    const scrolledAway = this.#table.root.getBoundingClientRect().top < 0;
    if (scrolledAway) scrollTo({ top: 0, behavior: "instant" });
    if (arrow) {
      const [across, down] = ARROWS[event.key];
      if (onCards && !view.winCard) this.#moveCursor(across, down);
      if (view.winCard) moveFocusInWinCard(across + down);
      else this.#moveTabStop(true);
    } else if (scrolledAway || (event.repeat && event.timeStamp - this.#lastActionAt < REPEAT_MS)) {
      // Ignore the key if the table was scrolled out of sight, or if it repeats too quickly to follow.
    } else {
      this.#lastActionAt = event.timeStamp;
      if (shortcut) {
        const repeat = event.repeat ? { repeat: true } : {};
        this.#send({ type: "key", key, ...repeat, ...(onCards ? this.#focusedCard() : {}) });
        this.#table.spreadPile("");
        if ((onCards || idle) && !view.winCard && !key.startsWith("ctrl+") && key !== "escape") this.#showFocusRing(key, view);
      } else if (!(onCards || idle) || !this.#activate(event, view, onCards)) {
        return;
      }
    }
    event.preventDefault();
  }

  /**
   * A player who uses only shortcuts gets a focus ring too. It goes to the pile that the key names.
   * @param {string} key
   * @param {View} view
   */
  #showFocusRing(key, { board }) {
    const named = board.piles.find((pile) => (pile.shortcut ?? pile.key) === key);
    if (named) this.#cursor = { pile: named.id, depth: 0 };
    this.#placeFocus(true);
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
    const stock = view.board.piles.find((pile) => pile.area === "stock")?.id;
    const on = onCards ? this.#focusedCard() : stock && { pile: stock };
    if (view.winCard) moveFocusInWinCard(0);
    else if (key !== " " && !(onCards && repeat)) return false;
    else if (!on) this.#placeFocus(true);
    else if (!repeat) this.#send({ type: "pick", ...on });
    else if (on.pile === stock) this.#send({ type: "tap", pile: on.pile, again: true });
    return true;
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #moveCursor(across, down) {
    const here = this.#table.drawnPile(this.#cursor.pile);
    const selected = this.#view?.highlights.selected;
    const depth = this.#cursor.depth - down;
    if (down && !selected && depth >= 0 && depth < this.#focusables(here).length) {
      this.#cursor.depth = depth;
      return;
    }
    // While cards are selected, the arrow keys visit only their own pile and the piles that they can go to.
    const reachable = Array.from(this.#table.drawnPiles.values())
      .filter((drawnPile) => !selected || drawnPile === here || [selected.pile, ...selected.to].includes(drawnPile.pile.id))
      .sort((a, b) => a.rect.y - b.rect.y || a.rect.x - b.rect.x);
    /** @param {DrawnPile} drawnPile */
    const distance = ({ rect }) => Math.abs(rect.y - here.rect.y) * 9 + Math.abs(rect.x - here.rect.x);
    const next =
      across || selected
        ? reachable.at((reachable.indexOf(here) + across + down) % reachable.length)
        : reachable
            .filter(({ rect }) => Math.sign(rect.y - here.rect.y) === down)
            .sort((a, b) => distance(a) - distance(b))[0];
    if (next) this.#cursor = { pile: next.pile.id, depth: 0 };
  }
}

/** @param {number} by How many buttons to move by. If none has the focus, the first one gets it. */
function moveFocusInWinCard(by) {
  const buttons = Array.from(byId("win-card").querySelectorAll("button"));
  const here = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(here < 0 ? 0 : (here + by) % buttons.length)?.focus({ preventScroll: true });
}

/**
 * A digit is named by its position on the keyboard, because Shift changes what it types. So is a
 * letter on a keyboard with no Latin letters, or while an input method is active.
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
