// Where each card lies within its pile.

/** @import {Pile} from "../types.js" */
/** @import {Layout, PileRect} from "./layout.js" */
import { DOWNWARD_FAN_STEP, FAN_STEP, INDEX_HEIGHT, MIN_FACE_DOWN_STEP, PACKET_EDGE, RANK_HEIGHT } from "./layout.js";

/** @typedef {{x: number, y: number, rankHeight?: number}} Offset `rankHeight`: in pixels, if the card is too closely covered for its usual rank. */

const FINGER_STEP_PIXELS = 38; // pixels of a face-up card that show until its pile needs the space
const SMALL_RANK_STEP_PIXELS = 15; // the run on top closes up too, before any card shows less than this
// The middle of a run is folded before any card shows less than this. The run on top waits longer, because its cards can be played.
const FOLD_BELOW_PIXELS = { buried: 15, buriedInLargePrint: 19, onTop: 13 };
const LEAST_FACE_DOWN_PIXELS = 6; // of a pile's face-down cards together, so that a lone one shows its colour
const FOLDED_STEP_PIXELS = 2;
const RANK_TOP = 0.056; // the paper above a rank of the usual size, in card widths
const RANK_MARGIN_PIXELS = 1.5; // the paper above and below a smaller rank, together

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
    const step = rect.w * (rect.down ? DOWNWARD_FAN_STEP : FAN_STEP);
    const offsets = pile.cards.map((_, index) => {
      const along = Math.round(Math.max(0, index - first) * step);
      const isCovered = index >= first && index < size - 1;
      return rect.down ? { x: 0, y: along, rankHeight: isCovered ? smallerRankHeight(step, rect, layout) : undefined } : { x: along, y: 0 };
    });
    return { offsets, isCrowded: false };
  }
  const steps = columnSteps(pile, rect, layout, Math.max(0, layout.tableauBottom - rect.y - rect.h));
  const isCrowded = steps.some((step, i) => pile.cards[i] !== "?" && step < rect.w * INDEX_HEIGHT[layout.usualFaceSize] - 1);
  if (isSpread && isCrowded) return { offsets: spreadOut(pile, rect, layout), isCrowded };
  let y = 0;
  const offsets = pile.cards.map((face, index) => ({
    x: 0,
    y: Math.round((y += steps[index - 1] ?? 0)),
    rankHeight: face === "?" ? undefined : smallerRankHeight(steps[index] ?? rect.h, rect, layout),
  }));
  return { offsets, isCrowded };
}

/**
 * @param {number} step How much of the card shows.
 * @param {PileRect} rect
 * @param {Layout} layout
 * @returns {number | undefined} The height of a rank that shows whole, if the usual one would not.
 */
function smallerRankHeight(step, rect, layout) {
  const usualHeight = rect.w * RANK_HEIGHT[layout.faceSize];
  // The next card's outline hides one more pixel.
  if (Math.floor(step) - 1 >= rect.w * RANK_TOP + usualHeight) return undefined;
  if (step <= FOLDED_STEP_PIXELS) return 0;
  return Math.min(Math.floor(step) - RANK_MARGIN_PIXELS, usualHeight);
}

/**
 * @param {PileRect} rect
 * @param {Layout} layout
 */
function fullIndexStep(rect, layout) {
  return rect.w * INDEX_HEIGHT[layout.faceSize];
}

/**
 * The gap below each card but the last. If the ranks would be too small, the middles of the runs are folded away
 * one by one, the longest first and the run on top last. The two ends of a run tell what lies between them.
 * @param {Pile} pile
 * @param {PileRect} rect
 * @param {Layout} layout
 * @param {number} room
 */
function columnSteps(pile, rect, layout, room) {
  const down = pile.cards.lastIndexOf("?") + 1;
  const runStart = pile.cards.length - (pile.inOrder ?? pile.movable);
  /** @type {("down" | "loose" | "run" | "folded")[]} */
  const kinds = pile.cards.slice(0, -1).map((_, index) => (index < down ? "down" : index < runStart ? "loose" : "run"));
  const shareRoom = () => {
    const [down, loose, run, folded] = ["down", "loose", "run", "folded"].map((kind) => kinds.filter((each) => each === kind).length);
    return stepsThatFit({ down, loose, run }, rect, layout, room - folded * FOLDED_STEP_PIXELS);
  };
  /** @param {number[]} middle */
  const isOnTop = (middle) => Number(middle[0] > runStart);
  const buriedLimit = layout.faceSize === layout.usualFaceSize ? FOLD_BELOW_PIXELS.buried : FOLD_BELOW_PIXELS.buriedInLargePrint;
  let steps = shareRoom();
  for (const middle of [...(pile.foldable ?? [])].sort((one, other) => isOnTop(one) - isOnTop(other) || other.length - one.length)) {
    const limit = Math.min(fullIndexStep(rect, layout), isOnTop(middle) ? FOLD_BELOW_PIXELS.onTop : buriedLimit);
    if (steps.loose >= limit || steps.loose <= FOLDED_STEP_PIXELS) break;
    for (const index of middle) kinds[index] = "folded";
    steps = shareRoom();
  }
  return kinds.map((kind) => (kind === "folded" ? FOLDED_STEP_PIXELS : steps[kind]));
}

/**
 * When a pile is too tall, the face-down cards close up first, then the cards that are out of order, and the run
 * on top last. In the longest piles all the face-up cards share the room equally.
 * @param {{down: number, loose: number, run: number}} counts How many covered cards there are of each kind.
 * @param {PileRect} rect
 * @param {Layout} layout
 * @param {number} room
 */
function stepsThatFit({ down, loose, run }, rect, layout, room) {
  const tight = fullIndexStep(rect, layout);
  const usual = rect.w * INDEX_HEIGHT[layout.usualFaceSize];
  const comfortable = Math.max(FINGER_STEP_PIXELS, tight, Math.round(usual * (layout.name === "portrait" ? 1.8 : 1.3)));
  const small = Math.min(usual, SMALL_RANK_STEP_PIXELS);
  const leastBack = LEAST_FACE_DOWN_PIXELS / Math.max(1, down);
  const thin = Math.max(rect.w * MIN_FACE_DOWN_STEP, leastBack);
  const thinnest = Math.max((rect.w * MIN_FACE_DOWN_STEP) / 2, leastBack);
  const back = layout.name === "portrait" ? Math.min(rect.w * 0.5, room / 20) : rect.w * 0.17;
  const stages = [
    [back, comfortable, comfortable],
    [Math.max(thin * 1.5, back / Math.max(1, down)), comfortable, comfortable],
    [thin, tight, tight],
    [thin, usual, usual],
    [thinnest, small, usual],
    [thinnest, small, small],
    [0, 0, 0],
  ];
  /** @param {number[]} stage */
  const length = ([a, b, c]) => a * down + b * loose + c * run;
  const fitting = stages.findIndex((stage) => length(stage) <= Math.max(0, room));
  const [fits, over] = [stages[fitting], stages[Math.max(0, fitting - 1)]];
  const share = fitting ? (room - length(fits)) / (length(over) - length(fits)) : 0;
  const [a, b, c] = fits.map((step, i) => step + (over[i] - step) * share);
  return { down: a, loose: b, run: c };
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
  const step = fullIndexStep(rect, layout) * 1.05;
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
