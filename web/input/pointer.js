// Mouse, finger and pen: turns presses into taps and drops.

/** @import {Highlights, Send} from "../types.js" */
/** @import {Card, Table} from "../table/table.js" */
/** @import {Hit} from "./hit-test.js" */
import { showHighlights } from "../table/highlights.js";
import { stopAnimation, shake } from "../table/animation.js";
import { hitTest, dropTarget, assistiveTarget } from "./hit-test.js";
import { ignoreStraySecondPresses } from "./second-press.js";

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Hit | null} hit
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {{x: number, y: number}} grabOffset Where on the card it began.
 * @property {Card[]} cards The cards that a drag would carry.
 * @property {boolean} dragging
 * @property {number} maxDistance How far it has been from where it began.
 * @property {number} msSinceLastTap Since the last tap, if that was on the same spot.
 * @property {boolean} isDoubleClick Whether the system counts it as the second of a double click.
 * @property {boolean} spreadsPile It has spread a crowded pile, and is no attempt to move a card.
 */

// A second tap within the first of these times is surely a double tap. Up to the second, it may be one.
const SURELY_DOUBLE_MS = 200;
const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_PIXELS = 14;
// How far a tap may slide.
const TAP_SLIDE_PIXELS = 24;
const LONG_PRESS_MS = 300;

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #lastTap = { x: 0, y: 0, at: -Infinity };
  /** @type {Highlights} */
  #highlights = {};
  /** What to shake if Python refuses. @type {HTMLElement[]} */
  #shakeOnRefusal = [];
  #table;
  #send;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
    const { layer, root } = table;
    ignoreStraySecondPresses(layer);
    layer.addEventListener("pointerdown", (event) => this.#onDown(event));
    layer.addEventListener("pointermove", (event) => this.#onMove(event));
    layer.addEventListener("pointerup", (event) => this.#onUp(event));
    layer.addEventListener("pointercancel", ({ pointerId }) => {
      if (pointerId === this.#press?.id) this.#cancelPress();
    });
    layer.addEventListener("contextmenu", (event) => event.preventDefault());
    layer.addEventListener("touchmove", (event) => {
      // Otherwise Chromium takes a quick drag for a fling, and uses the next tap to stop the fling.
      const onCard = event.target instanceof Element && event.target.closest(".card");
      if (onCard && event.cancelable) event.preventDefault();
    });
    layer.addEventListener("touchend", (event) => {
      // Otherwise the browser simulates a mouse click after each tap, which delays painting the reply.
      if (event.cancelable) event.preventDefault();
      const focused = document.hasFocus() && document.activeElement === root;
      if (!focused) root.focus({ preventScroll: true });
    });
    layer.addEventListener("mousedown", (event) => {
      // The system counts a mouse's clicks, at the speed that the player has set.
      if (this.#press && event.detail > 1) this.#press.isDoubleClick = event.detail % 2 === 0;
      event.preventDefault();
      // A screen reader's focus must stay on the card that it has pressed.
      if (event.target !== document.activeElement) root.focus({ preventScroll: true });
    });
    root.addEventListener("layout-changed", () => this.#cancelPress());
    addEventListener("click", ({ target }) => {
      // A button such as Hint or Undo acts on the table, which a spread pile would hide.
      if (target instanceof Node && !root.contains(target)) table.spreadPile("");
    });
    addEventListener("blur", () => this.#cancelPress());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#cancelPress());
  }

  /** @param {Highlights} highlights Those of the view that has just been drawn. */
  onViewDrawn(highlights) {
    this.#highlights = highlights;
    const press = this.#press;
    if (press?.dragging && press.hit) {
      const now = this.#table.drawnPiles.get(press.hit.pile)?.cards.slice(press.hit.index) ?? [];
      const same = now.length === press.cards.length && now[0] === press.cards[0];
      if (!same) this.#cancelPress();
    }
    this.#showHighlights();
  }

  shakeRefusedCards() {
    shake(this.#shakeOnRefusal);
  }

  /** @param {PointerEvent} event */
  #tablePoint({ clientX, clientY }) {
    const { left, top } = this.#table.root.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    const table = this.#table;
    const { x, y } = this.#tablePoint(event);
    const assistiveHit = assistiveTarget(table, event);
    const hit = assistiveHit ?? hitTest(table, x, y);
    const drawnPile = hit && table.drawnPile(hit.pile);
    const card = drawnPile?.cards[hit?.index ?? -1];
    const above = drawnPile && card ? drawnPile.cards.slice(hit?.index) : [];
    if (this.#press?.dragging && this.#press.id !== event.pointerId) return;
    this.#cancelPress();
    const spread = table.drawnPiles.get(table.spreadPileId)?.isCrowded;
    if (spread && !(card && hit?.pile === table.spreadPileId)) {
      // A press outside the spread pile only closes it.
      table.spreadPile("");
    } else if (event.button === 2 || (event.ctrlKey && event.button === 0)) {
      if (card && drawnPile.pile.area !== "stock") this.#sendCardEvent({ type: "up", ...hit }, above);
    } else if (event.button !== 0) {
      return;
    } else if (drawnPile?.pile.area === "stock") {
      // The stock answers as it is pressed, so however quick the taps, each one counts.
      const tap = { type: /** @type {const} */ ("tap"), pile: drawnPile.pile.id, at: Math.round(event.timeStamp) };
      const { classList } = table.topElement(drawnPile.pile.id);
      classList.add("pressed");
      this.#sendCardEvent(tap, above).then(() => classList.remove("pressed"));
    } else {
      const last = this.#lastTap;
      const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
      // The player can't see which folded card is under the finger, so a press there only spreads the pile.
      const isFolded = !assistiveHit && card?.element.classList.contains("folded");
      const cards = drawnPile && !isFolded && above.length <= drawnPile.pile.movable ? above : [];
      const grabOffset = { x: x - (card?.x ?? 0), y: y - (card?.y ?? 0) };
      const msSinceLastTap = near ? event.timeStamp - last.at : Infinity;
      const start = { at: event.timeStamp, dragging: false, maxDistance: 0, isDoubleClick: false, spreadsPile: false };
      const press = (this.#press = { id: event.pointerId, hit, x, y, grabOffset, cards, msSinceLastTap, ...start });
      try {
        table.layer.setPointerCapture(event.pointerId);
      } catch {
        // Assistive input has no real pointer to capture.
      }
      for (const { element } of cards) element.classList.add("pressed");
      // While cards are selected, even a long press chooses their target and spreads nothing.
      if (card && drawnPile.isCrowded && !spread && !this.#highlights.selected) this.#spreadOnPress(press, drawnPile.pile.id);
    }
  }

  /**
   * A crowded pile spreads at once, unless the press could be a tap that plays its card.
   * @param {Press} press
   * @param {string} pile
   */
  #spreadOnPress(press, pile) {
    const spread = () => {
      if (this.#press !== press || press.dragging) return;
      press.spreadsPile = true;
      this.#table.spreadPile(pile);
    };
    if (press.cards.length) setTimeout(spread, LONG_PRESS_MS);
    else spread();
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const table = this.#table;
    const { x, y } = this.#tablePoint(event);
    press.maxDistance = Math.max(press.maxDistance, Math.hypot(x - press.x, y - press.y));
    if (!press.cards.length || !press.hit) return;
    if (!press.dragging) {
      const dragThreshold = press.spreadsPile ? TAP_SLIDE_PIXELS : event.pointerType === "mouse" ? 4 : 8;
      if (press.maxDistance < dragThreshold) return;
      if (press.cards.some((card) => card.drawnPile?.pile.id !== press.hit?.pile)) return;
      press.dragging = true;
      for (const card of press.cards) {
        stopAnimation(card.element);
        table.dragged.add(card);
        card.element.classList.replace("pressed", "dragged");
      }
      table.spreadPile("");
      this.#showHighlights();
    }
    const { rect } = table.drawnPile(press.hit.pile);
    const step = rect.w * (table.layout?.large ? 0.5 : 0.3);
    press.cards.forEach((card, nth) => {
      card.x = x - press.grabOffset.x;
      card.y = y - press.grabOffset.y + nth * step;
      card.element.style.translate = `${card.x - rect.x}px ${card.y - rect.y}px`;
    });
  }

  /** @param {PointerEvent} event */
  async #onUp(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const table = this.#table;
    const { hit, cards } = press;
    const legalTargets = this.#legalTargets();
    this.#press = null;
    for (const { element } of cards) element.classList.remove("pressed");
    // Compare the events' own times. On a busy page the timer alone would take a tap for a long press.
    const didSpread = press.spreadsPile && (!cards.length || event.timeStamp - press.at >= LONG_PRESS_MS);
    if (didSpread && !press.dragging) return;
    const drawnPile = hit && table.drawnPile(hit.pile);
    const card = drawnPile && press.dragging ? { ...drawnPile.rect, x: cards[0].x, y: cards[0].y } : null;
    const to = card && hit ? dropTarget(table, card, legalTargets, hit.pile) : "";
    // A short movement still counts as a tap. More is allowed over the card's own pile than over another one.
    const half = (card?.w ?? 0) / 2;
    const slide = to ? (to === hit?.pile ? Math.max : Math.min)(TAP_SLIDE_PIXELS, half) : TAP_SLIDE_PIXELS;
    const touched = drawnPile?.cards.slice(hit?.index ?? Infinity) ?? [];
    if (press.maxDistance <= slide && !didSpread) {
      const repeated = doubleTapFields(press, event.pointerType);
      this.#lastTap = { x: press.x, y: press.y, at: repeated.again ? -Infinity : press.at };
      if (cards.length) table.spreadPile("");
      await this.#sendCardEvent({ type: "tap", ...hit, ...repeated }, touched);
    } else if (hit && (touched.length || !drawnPile?.cards.length)) {
      // Python says why a card that could not be picked up stays where it is.
      this.#lastTap.at = -Infinity;
      await this.#sendCardEvent({ type: "drop", ...hit, to }, press.dragging ? [] : touched);
    }
    // The cards stayed where they were dropped until now, when Python has said where they belong.
    if (press.dragging) this.#releaseCards(cards);
  }

  /**
   * @param {import("../types.js").AppEvent} event
   * @param {Card[]} cards
   */
  async #sendCardEvent(event, cards) {
    this.#shakeOnRefusal = cards.filter(({ element }) => !element.hidden).map(({ element }) => element);
    await this.#send(event);
    this.#shakeOnRefusal = [];
  }

  #legalTargets() {
    const hit = this.#press?.dragging ? this.#press.hit : null;
    return (hit && this.#table.drawnPile(hit.pile).pile.to[hit.index ?? -1]) ?? [];
  }

  #showHighlights() {
    const hit = this.#press?.dragging ? this.#press.hit : null;
    const size = this.#press?.cards.length ?? 0;
    const effects = hit && this.#table.drawnPile(hit.pile).pile.effects?.[hit.index ?? -1];
    const selected = hit && { pile: hit.pile, size, to: this.#legalTargets(), effects: effects ?? {} };
    showHighlights(this.#table, selected ? { selected } : this.#highlights);
  }

  #cancelPress() {
    const press = this.#press;
    this.#press = null;
    for (const { element } of press?.cards ?? []) element.classList.remove("pressed");
    if (press?.dragging) this.#releaseCards(press.cards);
  }

  /** @param {Card[]} cards */
  #releaseCards(cards) {
    const inHand = this.#press?.dragging ? this.#press.cards : [];
    for (const card of cards.filter((each) => !inHand.includes(each))) {
      this.#table.dragged.delete(card);
      card.element.classList.remove("dragged");
    }
    this.#table.positionCards("gliding");
    this.#showHighlights();
  }
}

/**
 * @param {Press} press
 * @param {string} pointerType
 * @returns {{again: boolean, soon?: boolean}}
 */
function doubleTapFields({ msSinceLastTap, isDoubleClick }, pointerType) {
  const mouse = pointerType === "mouse";
  if (!(mouse ? isDoubleClick : msSinceLastTap < DOUBLE_TAP_MS)) return { again: false };
  // Many people double-click slowly, so a mouse is given longer.
  return msSinceLastTap < (mouse ? DOUBLE_TAP_MS : SURELY_DOUBLE_MS) ? { again: true } : { again: false, soon: true };
}
