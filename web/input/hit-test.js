// What a point or a dropped card touches. It uses each card's final position, so a card that is
// still being animated never gets in the way.

/** @import {Rect} from "../types.js" */
/** @import {DrawnPile, Table} from "../table/table.js" */

/** @typedef {{pile: string, index?: number, card?: string}} Hit */

// A pile that accepts the card is chosen once it overlaps this share of the card.
const MIN_OVERLAP = 0.22;

/**
 * @param {Table} table
 * @param {DrawnPile} drawnPile
 * @returns {Rect} The whole column of a tableau pile, or just the cards of any other pile.
 */
function hitArea(table, { rect, pile, cards }) {
  const top = cards.findLast((card) => !table.dragged.has(card)) ?? rect;
  if (pile.area === "tableau") return { ...rect, h: (table.layout?.tableauBottom ?? 0) - rect.y };
  return { ...rect, w: top.x - rect.x + rect.w, h: top.y - rect.y + rect.h };
}

/**
 * @param {Table} table
 * @param {number} x
 * @param {number} y
 * @returns {Hit | null}
 */
export function hitTest(table, x, y) {
  /** @type {(rect: Rect, touchMargin: number) => boolean} */
  const containsPoint = (rect, touchMargin) =>
    x >= rect.x - touchMargin && x <= rect.x + rect.w + touchMargin && y >= rect.y && y <= rect.y + rect.h;
  const spreadPile = table.drawnPiles.get(table.spreadPileId);
  const drawnPiles = [...(spreadPile ? [spreadPile] : []), ...table.drawnPiles.values()];
  for (const { pile, rect, cards } of drawnPiles) {
    const index = cards.findLastIndex((card) => containsPoint({ ...rect, x: card.x, y: card.y }, 0));
    if (index >= 0) return { pile: pile.id, index, card: cards[index].face };
  }
  for (const drawnPile of drawnPiles) {
    const { pile, rect, cards } = drawnPile;
    if (!containsPoint(hitArea(table, drawnPile), rect.touchMargin)) continue;
    const index = cards.findLastIndex((card) => y >= card.y && y <= card.y + rect.h);
    return index < 0 ? { pile: pile.id } : { pile: pile.id, index, card: cards[index].face };
  }
  return null;
}

/**
 * A screen reader or voice control presses an element at its exact centre, or at (0, 0). In that case
 * the event's target is the card that the player means, even if another card covers that point.
 * @param {Table} table
 * @param {PointerEvent} event
 * @returns {Hit | null}
 */
export function assistiveTarget(table, { target, clientX, clientY }) {
  const element = /** @type {Element} */ (target);
  const pile = element.closest("[data-pile]")?.getAttribute("data-pile");
  if (!pile) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const central = Math.abs(x + width / 2 - clientX) <= 1 && Math.abs(y + height / 2 - clientY) <= 1;
  if (!central && (clientX || clientY)) return null;
  const { cards } = table.drawnPile(pile);
  const index = cards.findIndex((card) => card.element.contains(element));
  if (index < 0) return cards.length ? null : { pile };
  // Assistive input can't name a moving or unnamed card, so this was a real press that hit the centre by chance.
  const { element: card, button, face } = cards[index];
  return button.hidden || card.matches(".flying") ? null : { pile, index, card: face };
}

/**
 * @param {Table} table
 * @param {Rect} card
 * @param {string[]} legalTargets
 * @param {string} source
 * @returns {string} The pile that a card let go here is meant for, if any.
 */
export function dropTarget(table, card, legalTargets, source) {
  const overlaps = Array.from(table.drawnPiles.values(), (drawnPile) => {
    const { x, y, w, h } = hitArea(table, drawnPile);
    const overlapX = Math.min(x + w, card.x + card.w) - Math.max(x, card.x);
    const overlapY = Math.min(y + h, card.y + card.h) - Math.max(y, card.y);
    const whole = Math.min(card.w, drawnPile.rect.w) * Math.min(card.h, drawnPile.rect.h);
    return { id: drawnPile.pile.id, share: (Math.max(0, overlapX) * Math.max(0, overlapY)) / whole };
  })
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  const legalTarget = overlaps.find(({ id, share }) => legalTargets.includes(id) && share >= MIN_OVERLAP);
  const id = (legalTarget ?? overlaps[0])?.id ?? "";
  if (id !== source) return id;
  // A card dropped far below its own pile counts as dropped on the empty felt.
  const { rect, cards } = table.drawnPile(source);
  const top = cards.findLast((each) => !table.dragged.has(each)) ?? rect;
  return card.y > top.y + 1.5 * rect.h ? "" : id;
}
