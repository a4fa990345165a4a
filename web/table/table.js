// Draws a board: keeps one element for each place and card, and touches only what has changed.

/** @import {Board, Pile, Rect} from "../types.js" */
/** @import {Offset} from "./card-offsets.js" */
/** @import {Layout, PileRect} from "./layout.js" */
import { addStyles, byId, make, setRect, setAttribute, setText } from "../dom.js";
import { cardOffsets } from "./card-offsets.js";
import { layOutTable } from "./layout.js";
import { stopAndGetOffset, flip, animateMove, stopAnimation } from "./animation.js";

/**
 * @typedef {object} Card
 * @property {HTMLElement} element What is drawn.
 * @property {HTMLButtonElement} button What is named and focused: the part that no card covers.
 * @property {string} face
 * @property {DrawnPile | null} drawnPile The pile that it was last positioned in.
 * @property {number} x In pixels from the table's corner, like `y`.
 * @property {number} y
 * @property {number} w
 * @property {boolean} wasFlipped Whether it has been turned over since it was last positioned.
 * @property {string} attributesKey The attributes that its elements were last given, joined, to skip needless updates.
 */
/** @typedef {{pile: Pile, rect: PileRect, cards: Card[], element: HTMLElement, slot: HTMLElement, caption: HTMLElement, drawnJson: string, isCrowded?: boolean}} DrawnPile */

// Cards this deep in a squared-up pile can't be seen, even while those above are in the air.
const MAX_VISIBLE_DEPTH = 5;
const USUAL_TEXT_PIXELS = 16;
// Beyond this, more room for words would leave the cards too small.
const MAX_TEXT_SCALE = 1.5;

export class Table {
  /** @type {Map<string, DrawnPile>} */
  drawnPiles = new Map();
  /** @type {Board | null} */
  board = null;
  /** @type {Layout | null} */
  layout = null;
  /** The cards that are being dragged. They are not positioned until they are dropped. @type {Set<Card>} */
  dragged = new Set();
  /** The pile that the player has spread out, if any. */
  spreadPileId = "";
  #layoutKey = "";
  #hasFourColourStyles = false;
  #size = { width: 0, height: 0, textScale: 1 };

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.layer = make("div", { class: "piles" });
    root.prepend(this.layer);
    const measure = () => (this.#size = { width: root.clientWidth, height: root.clientHeight, textScale: browserTextScale() });
    measure();
    new ResizeObserver(() => {
      measure();
      if (this.#updateLayout()) this.positionCards("at once");
    }).observe(root);
  }

  /** @param {Board} board */
  show(board) {
    const before = this.board;
    this.board = board;
    if (board.game !== before?.game) this.#createPiles(board);
    const dealing = board.game !== before?.game || board.deal !== before.deal || board.layoutId !== before.layoutId;
    if (dealing) this.#removeCards();
    const layoutChanged = this.#updateLayout();
    this.#assignCardElements(board);
    this.positionCards(!before || (layoutChanged && !dealing) ? "at once" : dealing ? "dealing" : "gliding");
  }

  /** @param {string} id */
  spreadPile(id) {
    const shows = id !== this.spreadPileId && [id, this.spreadPileId].some((pile) => this.drawnPiles.get(pile)?.isCrowded);
    this.spreadPileId = id;
    if (shows) this.positionCards("gliding");
  }

  /** @param {string} id */
  drawnPile(id) {
    return /** @type {DrawnPile} */ (this.drawnPiles.get(id));
  }

  /** @param {string} id @returns {HTMLElement} The card on show there, or the empty place. */
  topElement(id) {
    const { cards, pile, slot } = this.drawnPile(id);
    return cards.at(pile.front ?? -1)?.element ?? slot;
  }

  /** @param {Board} board */
  #createPiles(board) {
    this.drawnPiles.clear();
    this.#layoutKey = "";
    setAttribute(document.body, "data-four-colours", board.fourColours);
    if (board.fourColours && !this.#hasFourColourStyles) {
      this.#hasFourColourStyles = true;
      addStyles("deck-four.css").catch(() => (this.#hasFourColourStyles = false));
    }
    for (const pile of board.piles) {
      const slot = make("button", { type: "button", class: "slot", tabindex: -1 });
      const caption = make("span", { class: "caption", "aria-hidden": "true" });
      const about = { "data-pile": pile.id, "data-area": pile.area, role: "group" };
      const element = make("div", about, slot, caption);
      const rect = { x: 0, y: 0, w: 0, h: 0, touchMargin: 0 };
      this.drawnPiles.set(pile.id, { pile, rect, cards: [], element, slot, caption, drawnJson: "" });
    }
    this.layer.replaceChildren(...Array.from(this.drawnPiles.values(), (drawnPile) => drawnPile.element));
  }

  #removeCards() {
    this.dragged.clear();
    this.spreadPileId = "";
    for (const drawnPile of this.drawnPiles.values()) {
      for (const card of drawnPile.cards.splice(0)) card.element.remove();
      drawnPile.drawnJson = "";
    }
  }

  /** @returns {boolean} Whether the places have moved. */
  #updateLayout() {
    const { hand, index, seen, counter, notice: noticeSize } = document.documentElement.dataset;
    const { width, height, textScale } = this.#size;
    const leads = this.board?.piles.some((pile) => pile.leads); // an older stored board doesn't say
    const key = [width, height, textScale, hand, index, seen, counter, noticeSize, leads].join();
    if (!this.board || key === this.#layoutKey || !width || !height) return false;
    this.#layoutKey = key;
    const options = { textScale, leftHanded: hand === "left", largePrint: index === "large", seen: seen === "on", counter: counter === "on", largeNotice: noticeSize === "large" };
    const layout = (this.layout = layOutTable(this.board, width, height, options));
    setAttribute(this.root, "data-faces", layout.large ? "large" : "full");
    setAttribute(this.root, "data-largest-ranks", layout.faceSize === "largest");
    setAttribute(this.root, "data-layout", layout.name);
    for (const frame of this.layer.querySelectorAll(".pair")) frame.remove();
    /** @type {Map<string | undefined, PileRect>} */
    const firsts = new Map();
    for (const drawnPile of this.drawnPiles.values()) {
      const rect = (drawnPile.rect = /** @type {PileRect} */ (layout.rects.get(drawnPile.pile.id)));
      drawnPile.drawnJson = "";
      setRect(drawnPile.element, rect);
      drawnPile.element.style.setProperty("--w", `${rect.w}px`);
      drawnPile.element.style.setProperty("--tall", String(rect.h / rect.w));
      drawnPile.element.style.setProperty("--to-left", `${rect.x + rect.w / 2}px`);
      drawnPile.element.style.setProperty("--to-right", `${width - rect.x - rect.w / 2}px`);
      const first = firsts.get(drawnPile.pile.group);
      if (!first) firsts.set(drawnPile.pile.group, rect);
      else if (drawnPile.pile.paired) this.#drawPairFrame({ ...first, w: rect.x + rect.w - first.x });
    }
    const { noticeArea, aidsArea } = layout;
    const frame = /** @type {HTMLElement} */ (this.root.parentElement).style;
    frame.setProperty("--w", `${layout.w}px`);
    frame.setProperty("--tall", String(layout.h / layout.w));
    frame.setProperty("--text-scale", String(textScale));
    setRect(byId("notice-area"), noticeArea);
    setRect(byId("aids-area"), aidsArea);
    const isLine = noticeArea.h < 60 * textScale || noticeArea.w > (options.largeNotice ? 640 : 700) * textScale;
    setAttribute(byId("notice-area"), "data-shape", noticeArea.w < 300 ? "column" : isLine ? "line" : "box");
    this.root.dispatchEvent(new Event("layout-changed"));
    return true;
  }

  /** @param {Rect} rect */
  #drawPairFrame(rect) {
    const frame = make("div", { class: "pair" });
    setRect(frame, rect);
    this.layer.prepend(frame);
  }

  /**
   * Give each pile its cards. A view doesn't say which card went where, because that could reveal a
   * face-down card. So the elements that have left one pile are matched by face to another's new cards.
   * @param {Board} board
   */
  #assignCardElements(board) {
    /** @type {Card[]} */
    const unassigned = [];
    for (const pile of board.piles) {
      const drawnPile = this.drawnPile(pile.id);
      drawnPile.pile = pile;
      const left = drawnPile.cards.findIndex(({ face }, index) => {
        const wanted = pile.cards[index];
        return !wanted || (wanted !== face && wanted !== "?" && face !== "?");
      });
      if (left >= 0) unassigned.push(...drawnPile.cards.splice(left));
    }
    for (const { pile, cards } of this.drawnPiles.values()) {
      pile.cards.forEach((face, index) => {
        if (!cards[index]) {
          let found = unassigned.findLastIndex((card) => card.face === face);
          if (found < 0) found = unassigned.findLastIndex((card) => card.face === "?");
          cards[index] = unassigned.splice(found, 1)[0] ?? newCard();
          this.dragged.delete(cards[index]);
        }
        const card = cards[index];
        card.wasFlipped ||= card.face !== face && (face === "?" || card.face === "?");
        card.face = face;
      });
    }
    for (const card of unassigned) card.element.remove();
  }

  /** @param {"at once" | "gliding" | "dealing"} how */
  positionCards(how) {
    const { layout } = this;
    if (!layout) return;
    /** @type {[Card, DrawnPile, number, number, number][]} */
    const moved = [];
    const drawnPiles = Array.from(this.drawnPiles.values());
    drawnPiles.forEach((drawnPile, column) => {
      const { pile, rect } = drawnPile;
      const opened = this.spreadPileId === pile.id;
      const { offsets, isCrowded } = cardOffsets(pile, rect, layout, opened);
      drawnPile.isCrowded = isCrowded;
      const drawnJson = JSON.stringify([pile, offsets]);
      if (drawnJson !== drawnPile.drawnJson) updateAttributes(drawnPile, offsets, opened && isCrowded);
      drawnPile.drawnJson = drawnJson;
      drawnPile.cards.forEach((card, index) => {
        const [x, y] = [rect.x + offsets[index].x, rect.y + offsets[index].y];
        const stays = card.drawnPile === drawnPile && card.x === x && card.y === y && !card.wasFlipped;
        if (this.dragged.has(card) || (stays && how !== "at once")) return;
        const delay = how === "dealing" ? index * 55 + (column % 10) * 14 : 0;
        moved.push([card, drawnPile, x, y, pile.area === "tableau" ? delay : 0]);
      });
    });
    // All reading comes before any writing, so that the browser works out styles only once.
    for (const [card] of moved) freezeInPlace(card);
    /** @param {Pile["area"]} area */
    const firstIn = (area) => drawnPiles.find(({ pile }) => pile.area === area)?.rect;
    const dealtFrom = firstIn("stock") ?? firstIn("goal");
    for (const [card, drawnPile, x, y, delay] of moved) {
      if (how === "dealing" && dealtFrom) Object.assign(card, { x: dealtFrom.x, y: dealtFrom.y, w: dealtFrom.w });
      positionCard(card, drawnPile, x, y, how === "at once" ? null : delay);
    }
    this.root.dispatchEvent(new Event("cards-positioned"));
  }
}

/** @returns {number} How many times larger than usual the browser's text is, leaving Large print aside. */
function browserTextScale() {
  const style = getComputedStyle(document.documentElement);
  const pixels = Math.round(parseFloat(style.fontSize) / Number(style.getPropertyValue("--print-scale") || 1));
  return Math.max(1, Math.min(pixels / USUAL_TEXT_PIXELS, MAX_TEXT_SCALE));
}

/** @returns {Card} */
function newCard() {
  const button = make("button", { type: "button", tabindex: -1, hidden: true });
  const element = make("div", { class: "card" }, button);
  return { element, button, face: "?", drawnPile: null, x: 0, y: 0, w: 0, wasFlipped: false, attributesKey: "" };
}

/** @param {Card} card Its animation stops, and its position becomes the one on screen. */
function freezeInPlace(card) {
  const offset = stopAndGetOffset(card.element);
  if (!offset || !card.drawnPile) return;
  card.x = card.drawnPile.rect.x + offset[0];
  card.y = card.drawnPile.rect.y + offset[1];
}

/**
 * @param {Card} card
 * @param {DrawnPile} drawnPile
 * @param {number} x
 * @param {number} y
 * @param {number | null} delay Null for no animation.
 */
function positionCard(card, drawnPile, x, y, delay) {
  const { element } = card;
  const { rect } = drawnPile;
  if (element.parentNode !== drawnPile.element) {
    // A screen reader goes by this order, and another game may put a card under those that stay.
    const above = drawnPile.cards.slice(drawnPile.cards.indexOf(card) + 1).find((each) => each.element.parentNode === drawnPile.element);
    drawnPile.element.insertBefore(element, above?.element ?? null);
  }
  element.style.translate = `${x - rect.x}px ${y - rect.y}px`;
  element.classList.remove("dragged");
  stopAnimation(element);
  if (delay !== null && !element.hidden) {
    const far = card.drawnPile !== drawnPile || Math.abs(card.x - x) > 2;
    // A card grows and shrinks about its centre.
    const shift = (card.w - rect.w) / 2;
    const from = { x: card.x - rect.x + shift, y: card.y - rect.y + shift * (rect.h / rect.w) };
    if (card.x !== x || card.y !== y) animateMove(element, { ...from, scale: card.w / rect.w }, { delay, far });
    if (card.wasFlipped) flip(element, card.face !== "?", delay && delay + 120);
  }
  Object.assign(card, { drawnPile, x, y, w: rect.w, wasFlipped: false });
}

/**
 * Set the attributes of a pile and its cards: everything except their positions.
 * @param {DrawnPile} drawnPile
 * @param {Offset[]} offsets
 * @param {boolean} spread
 */
function updateAttributes({ pile, cards, element, slot, caption }, offsets, spread) {
  setAttribute(element, "aria-label", pile.name);
  setAttribute(element, "data-style", pile.style);
  setAttribute(element, "data-count", pile.count);
  setAttribute(element, "data-key", pile.key);
  setAttribute(element, "data-spread", spread);
  setAttribute(slot, "aria-label", pile.name);
  setAttribute(slot, "aria-hidden", cards.length > 0 && "true");
  setAttribute(slot, "data-symbol", pile.mark);
  setText(caption, pile.caption ?? "");
  const firstNamed = pile.front ?? cards.length - pile.names.length;
  const fanned = pile.area === "tableau";
  cards.forEach((each, index) => {
    const { element: card, button, face } = each;
    const name = pile.names[index - firstNamed];
    const depth = cards.length - index;
    const edge = pile.packet && depth % pile.packet === 1;
    const buried = !fanned && !edge && pile.front === undefined && depth > MAX_VISIBLE_DEPTH;
    const movable = depth <= pile.movable || pile.area === "stock";
    const stuck = fanned && !movable && face !== "?";
    const glowing = depth <= (pile.glow ?? 0);
    const z = index === pile.front ? cards.length + 1 : index + 1;
    const { rankHeight } = offsets[index];
    if (name) fitButtonToUncoveredPart(button, offsets[index], offsets[index + 1]);
    const attributesKey = [face, pile.id, index, name, buried, edge, movable, glowing, z, rankHeight].join();
    if (attributesKey === each.attributesKey) return;
    each.attributesKey = attributesKey;
    setAttribute(card, "data-card", face);
    setAttribute(card, "data-face", face);
    setAttribute(card, "data-in", pile.id);
    setAttribute(card, "data-index", index);
    setAttribute(button, "aria-label", name);
    setAttribute(button, "hidden", !name);
    setAttribute(card, "hidden", buried);
    card.classList.toggle("under", !fanned && !name && !edge);
    card.classList.toggle("immovable", stuck);
    card.classList.toggle("movable", movable);
    card.classList.toggle("glowing", glowing);
    card.classList.toggle("closed-up", rankHeight !== undefined);
    card.classList.toggle("folded", rankHeight === 0);
    card.style.setProperty("--rank-height", rankHeight === undefined ? "" : `${rankHeight}px`);
    card.style.setProperty("--z", String(z));
  });
}

/**
 * A screen reader may work a button by tapping its centre, which must not lie under the next card.
 * @param {HTMLElement} button
 * @param {Offset} own
 * @param {Offset} [next]
 */
function fitButtonToUncoveredPart({ style }, own, next = own) {
  const [across, down] = [next.x - own.x, next.y - own.y];
  style.width = across > 0 && !down ? `min(100%, ${across}px)` : "";
  style.height = down > 0 && !across ? `${down}px` : "";
}
