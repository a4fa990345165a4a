// Where each card lies within its pile.

/** @import {Pile} from "../types.js" */
/** @import {Plan, Spot} from "./layout.js" */
import { PACKET, readable, sideways, THINNEST } from "./layout.js";

/** @typedef {{x: number, y: number}} Offset */

const FINGER = 38; // pixels of a face-up card that show until its pile needs the space

/**
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {Plan} plan
 * @param {boolean} opened Whether the player is looking into it.
 * @returns {{offsets: Offset[], crowded: boolean}}
 */
export function fan(pile, spot, plan, opened) {
  const size = pile.cards.length;
  const { packet } = pile;
  if (packet) {
    const step = Math.round(spot.w * PACKET) * (spot.x < plan.width / 2 ? 1 : -1);
    return { offsets: pile.cards.map((_, index) => ({ x: Math.floor((size - 1 - index) / packet) * step, y: 0 })), crowded: false };
  }
  if (pile.area !== "tableau") {
    const first = size - Math.min(pile.fan ?? 1, size);
    const step = spot.w * (spot.down ? readable(plan.large) : sideways(plan.large));
    const offsets = pile.cards.map((_, index) => {
      const along = Math.round(Math.max(0, index - first) * step);
      return spot.down ? { x: 0, y: along } : { x: along, y: 0 };
    });
    return { offsets, crowded: false };
  }
  const steps = columnSteps(pile, spot, plan, Math.max(0, plan.floor - spot.y - spot.h));
  const crowded = steps.some((step, i) => pile.cards[i] !== "?" && step < least(spot, plan) - 1);
  if (opened && crowded) return { offsets: spreadOut(pile, spot, plan), crowded };
  let y = 0;
  const offsets = pile.cards.map((_, index) => ({ x: 0, y: Math.round((y += steps[index - 1] ?? 0)) }));
  return { offsets, crowded };
}

/**
 * @param {Spot} spot
 * @param {Plan} plan
 */
function least(spot, plan) {
  return spot.w * readable(plan.large);
}

/**
 * The gap below each card but the last. Face-down cards give way first, then those that can't
 * move, and the run on top last.
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {Plan} plan
 * @param {number} room
 */
function columnSteps(pile, spot, plan, room) {
  const down = pile.cards.lastIndexOf("?") + 1;
  const run = Math.max(0, pile.movable - 1);
  const loose = Math.max(0, pile.cards.length - 1 - down - run);
  const tight = least(spot, plan);
  const roomy = Math.max(FINGER, Math.round(tight * (plan.name === "docked" ? 1.8 : 1.3)));
  const thin = spot.w * THINNEST;
  const back = plan.name === "docked" ? Math.min(spot.w * 0.5, room / 20) : spot.w * 0.17;
  const stages = [
    [back, roomy, roomy],
    [Math.max(thin * 1.5, back / Math.max(1, down)), roomy, roomy],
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
 * Every rank readable, from the top of the table and in several columns if need be. The last
 * column, with the cards that can move, stays over the pile's own place.
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {Plan} plan
 */
function spreadOut(pile, spot, plan) {
  const down = pile.cards.lastIndexOf("?") + 1;
  const up = pile.cards.length - down;
  const step = least(spot, plan) * 1.05;
  const columns = Math.ceil(up / (Math.floor((plan.floor - 4 - spot.h) / step) + 1));
  const rows = Math.ceil(up / columns);
  const top = Math.min(0, plan.floor - spot.h - (rows - 1) * step - spot.y);
  const across = spot.w * 1.04;
  const way = spot.x >= (columns - 1) * across ? -1 : 1;
  return pile.cards.map((_, index) => {
    const nth = Math.max(0, index - down);
    const x = way * across * (columns - 1 - Math.floor(nth / rows));
    return { x: Math.round(x), y: Math.round(top + (nth % rows) * step) };
  });
}
