// A plan on the table: a numbered arrow for each of its moves.

/** @import {Arrow} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, drawn } from "../dom.js";

/** @typedef {{x: number, y: number}} Point */

const RADIUS = 10;
const HEAD = 9;
const MOST_LINES = 4; // more would be a tangle, so then only the first and last moves have one
const sheet = drawn("svg", { id: "arrows", "aria-hidden": "true" });
/** @type {Arrow[]} */
let arrows = [];

/**
 * @param {Table} table
 * @param {Arrow[]} wanted
 */
export function showArrows(table, wanted) {
  if (!wanted.length && !arrows.length) return;
  arrows = wanted;
  if (!sheet.isConnected) {
    byId("table").append(sheet);
    table.root.addEventListener("replanned", () => requestAnimationFrame(() => draw(table)));
  }
  draw(table);
}

/** @param {Table} table */
function draw(table) {
  /** How many arrows have begun or ended at each place so far. @type {Map<string, number>} */
  const used = new Map();
  /** @param {string} key */
  const turn = (key) => /** @type {number} */ (used.set(key, (used.get(key) ?? -1) + 1).get(key));
  const lines = [];
  const badges = [];
  for (const [nth, { label, pile, index, to }] of arrows.entries()) {
    const { cards, spot } = table.stack(pile);
    const card = cards[index] ?? cards.at(-1) ?? spot;
    const next = cards[index + 1];
    // On a covered card the number stands beside the rank; on a whole one, below it; on a bare place, above its words.
    const covered = next && next.y > card.y;
    const down = covered ? (next.y - card.y) / 2 : spot.h * (cards.length ? 0.62 : 0.14);
    const from = { x: card.x + spot.w * (covered ? 0.95 : 0.5), y: card.y + down + turn(`${card.x},${card.y}`) * 2 * RADIUS };
    if (to && (arrows.length <= MOST_LINES || nth === 0 || nth === arrows.length - 1)) {
      const target = table.stack(to);
      const top = target.cards.at(-1) ?? target.spot;
      const lower = target.pile.area === "tableau" ? turn(to) * 2 * RADIUS : 0;
      lines.push(arrow(from, { x: top.x + target.spot.w / 2, y: top.y + target.spot.h * 0.85 + lower }));
    }
    const width = 2 * RADIUS + 8 * (label.length - 1);
    const box = drawn("rect", { x: from.x - width / 2, y: from.y - RADIUS, width, height: 2 * RADIUS, rx: RADIUS });
    badges.push(box, drawn("text", { x: from.x, y: from.y }, label));
  }
  sheet.replaceChildren(...lines.flat(), ...badges);
}

/**
 * Bowed, so that a move and its return don't lie on one line.
 * @param {Point} from
 * @param {Point} to
 */
function arrow(from, to) {
  const bend = { x: (from.x + to.x) / 2 - (to.y - from.y) * 0.15, y: (from.y + to.y) / 2 + (to.x - from.x) * 0.15 };
  const angle = Math.atan2(bend.y - to.y, bend.x - to.x);
  const barbs = [-0.5, 0.5].map((by) => `M${to.x} ${to.y}l${HEAD * Math.cos(angle + by)} ${HEAD * Math.sin(angle + by)}`);
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}${barbs.join("")}`;
  return [drawn("path", { d, class: "edge" }), drawn("path", { d })];
}
