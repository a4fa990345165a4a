// Where each card lies within its pile.

/** @import {Pile} from "../types.js" */
/** @import {Layout, PileRect} from "./layout.js" */
import { PACKET_EDGE, indexHeight, indexWidth, MIN_FACE_DOWN_STEP } from "./layout.js";

/** @typedef {{x: number, y: number}} Offset */

const FINGER_STEP_PIXELS = 38; // pixels of a face-up card that show until its pile needs the space

/**
 * @param {Pile} pile
 * @param {PileRect} rect
 * @param {Layout} layout
 * @param {boolean} isSpread Whether the player has spread it out to read it.
 * @returns {{offsets: Offset[], isCrowded: boolean}}
 */
export function cardOffsets(pile, rect, layout, isSpread) {
  const size = pile.cards.length;
  const { packet } = pile;
  if (packet) {
    const step = Math.round(rect.w * PACKET_EDGE) * (rect.x < layout.width / 2 ? 1 : -1);
    return { offsets: pile.cards.map((_, index) => ({ x: Math.floor((size - 1 - index) / packet) * step, y: 0 })), isCrowded: false };
  }
  if (pile.area !== "tableau") {
    const first = size - Math.min(pile.fan ?? 1, size);
    const step = rect.w * (rect.down ? indexHeight(layout.large) : indexWidth(layout.large));
    const offsets = pile.cards.map((_, index) => {
      const along = Math.round(Math.max(0, index - first) * step);
      return rect.down ? { x: 0, y: along } : { x: along, y: 0 };
    });
    return { offsets, isCrowded: false };
  }
  const steps = columnSteps(pile, rect, layout, Math.max(0, layout.tableauBottom - rect.y - rect.h));
  const isCrowded = steps.some((step, i) => pile.cards[i] !== "?" && step < minReadableStep(rect, layout) - 1);
  if (isSpread && isCrowded) return { offsets: spreadOut(pile, rect, layout), isCrowded };
  let y = 0;
  const offsets = pile.cards.map((_, index) => ({ x: 0, y: Math.round((y += steps[index - 1] ?? 0)) }));
  return { offsets, isCrowded };
}

/**
 * @param {PileRect} rect
 * @param {Layout} layout
 */
function minReadableStep(rect, layout) {
  return rect.w * indexHeight(layout.large);
}

/**
 * The gap below each card but the last. When the pile is too tall, the face-down cards close up
 * first, then the cards that can't move, and the run on top last.
 * @param {Pile} pile
 * @param {PileRect} rect
 * @param {Layout} layout
 * @param {number} room
 */
function columnSteps(pile, rect, layout, room) {
  const down = pile.cards.lastIndexOf("?") + 1;
  const run = Math.max(0, pile.movable - 1);
  const loose = Math.max(0, pile.cards.length - 1 - down - run);
  const tight = minReadableStep(rect, layout);
  const comfortable = Math.max(FINGER_STEP_PIXELS, Math.round(tight * (layout.name === "portrait" ? 1.8 : 1.3)));
  const thin = rect.w * MIN_FACE_DOWN_STEP;
  const back = layout.name === "portrait" ? Math.min(rect.w * 0.5, room / 20) : rect.w * 0.17;
  const stages = [
    [back, comfortable, comfortable],
    [Math.max(thin * 1.5, back / Math.max(1, down)), comfortable, comfortable],
    [thin, tight, tight],
    [thin / 2, tight / 2, tight],
    [0, 0, 0],
  ];
  /** @param {number[]} stage */
  const length = ([a, b, c]) => a * down + b * loose + c * run;
  const fitting = stages.findIndex((stage) => length(stage) <= room);
  const [fits, over] = [stages[fitting], stages[Math.max(0, fitting - 1)]];
  const share = fitting ? (room - length(fits)) / (length(over) - length(fits)) : 0;
  const [a, b, c] = fits.map((step, i) => step + (over[i] - step) * share);
  return [...Array(down).fill(a), ...Array(loose).fill(b), ...Array(run).fill(c)];
}

/**
 * Spread a pile so that every rank can be read, from the top of the table and in several columns if need be. The last
 * column, with the cards that can move, stays over the pile's own place.
 * @param {Pile} pile
 * @param {PileRect} rect
 * @param {Layout} layout
 */
function spreadOut(pile, rect, layout) {
  const down = pile.cards.lastIndexOf("?") + 1;
  const up = pile.cards.length - down;
  const step = minReadableStep(rect, layout) * 1.05;
  const columns = Math.ceil(up / (Math.floor((layout.tableauBottom - 4 - rect.h) / step) + 1));
  const rows = Math.ceil(up / columns);
  const top = Math.min(0, layout.tableauBottom - rect.h - (rows - 1) * step - rect.y);
  const across = rect.w * 1.04;
  const way = rect.x >= (columns - 1) * across ? -1 : 1;
  return pile.cards.map((_, index) => {
    const nth = Math.max(0, index - down);
    const x = way * across * (columns - 1 - Math.floor(nth / rows));
    return { x: Math.round(x), y: Math.round(top + (nth % rows) * step) };
  });
}
