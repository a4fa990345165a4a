// Draws a hint's plan on the table, as a numbered arrow for each move.

/** @import {Arrow} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, makeSvg } from "../dom.js";

/** @typedef {{x: number, y: number}} Point */

const BADGE_RADIUS_EMS = 0.77;
const ARROWHEAD_SIZE = 9;
const svg = makeSvg("svg", { id: "hint-arrows", "aria-hidden": "true" });
/** @type {Arrow[]} */
let arrows = [];

/**
 * @param {Table} table
 * @param {Arrow[]} wanted
 */
export function showArrows(table, wanted) {
  if (!wanted.length && !arrows.length) return;
  arrows = wanted;
  if (!svg.isConnected) {
    byId("table").append(svg);
    table.root.addEventListener("layout-changed", () => requestAnimationFrame(() => draw(table)));
  }
  draw(table);
}

/** @param {Table} table */
function draw(table) {
  /** How many arrows have begun or ended at each place so far. @type {Map<string, number>} */
  const used = new Map();
  /** @param {string} key */
  const countUse = (key) => /** @type {number} */ (used.set(key, (used.get(key) ?? -1) + 1).get(key));
  const badgeRadius = BADGE_RADIUS_EMS * parseFloat(getComputedStyle(svg).fontSize);
  const lines = [];
  const badges = [];
  for (const { label, pile, index, to } of arrows) {
    const { cards, rect } = table.drawnPile(pile);
    const card = cards[index] ?? cards.at(-1) ?? rect;
    const next = cards[index + 1];
    // The number goes beside the rank of a covered card, below the rank of a top card, and above an empty pile's label.
    const covered = next && next.y > card.y;
    const down = covered ? (next.y - card.y) / 2 : rect.h * (cards.length ? 0.62 : 0.14);
    const from = { x: card.x + rect.w * (covered ? 0.95 : 0.5), y: card.y + down + countUse(`${card.x},${card.y}`) * 2 * badgeRadius };
    if (to) {
      const target = table.drawnPile(to);
      const top = target.cards.at(-1) ?? target.rect;
      const lower = target.pile.area === "tableau" ? countUse(to) * 2 * badgeRadius : 0;
      lines.push(arrow(from, { x: top.x + target.rect.w / 2, y: top.y + target.rect.h * 0.85 + lower }));
    }
    const width = 2 * badgeRadius + 0.8 * badgeRadius * (label.length - 1);
    const box = makeSvg("rect", { x: from.x - width / 2, y: from.y - badgeRadius, width, height: 2 * badgeRadius, rx: badgeRadius });
    badges.push(box, makeSvg("text", { x: from.x, y: from.y }, label));
  }
  svg.replaceChildren(...lines.flat(), ...badges);
}

/**
 * The arrow is curved, so that a move and its return don't lie on one line.
 * @param {Point} from
 * @param {Point} to
 */
function arrow(from, to) {
  const bend = { x: (from.x + to.x) / 2 - (to.y - from.y) * 0.15, y: (from.y + to.y) / 2 + (to.x - from.x) * 0.15 };
  const angle = Math.atan2(bend.y - to.y, bend.x - to.x);
  const barbs = [-0.5, 0.5].map((by) => `M${to.x} ${to.y}l${ARROWHEAD_SIZE * Math.cos(angle + by)} ${ARROWHEAD_SIZE * Math.sin(angle + by)}`);
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}${barbs.join("")}`;
  return [makeSvg("path", { d, class: "edge" }), makeSvg("path", { d })];
}
