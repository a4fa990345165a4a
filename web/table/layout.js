// Where each place goes, for any number of piles on any screen. A notice and the aids have room of
// their own, so that neither ever moves or covers a card.

/** @import {Board, Pile, Rect} from "../types.js" */

/** @typedef {Rect & {reach: number, down?: boolean}} Spot `reach`: how far beside it a press counts. */
/**
 * @typedef {object} Plan
 * @property {string} name
 * @property {number} w A tableau card's width.
 * @property {number} h
 * @property {boolean} large Whether the faces have large indices.
 * @property {number} width
 * @property {number} height
 * @property {Map<string, Spot>} spots
 * @property {number} floor How far down the tableau may reach.
 * @property {Rect} strip The room that a notice can count on.
 * @property {Rect} nook The room for the aids, or for the button that finishes a game.
 * @property {boolean} [counter] Whether the nook can hold the counter.
 */
/** @typedef {{leftHanded?: boolean, largeIndex?: boolean, seen?: boolean, counter?: boolean, roomy?: boolean}} Options */

// In card widths.
const TALL = 1.4;
const TALLEST = 1.8;
export const THINNEST = 0.055;
export const PACKET = 0.11; // the edge that shows of each deal in the stock
const PACKETS = 4 * PACKET;
const SMALL_GOAL = 0.6;
const PITCH = 1.07;
const TALON_PITCH = 1.13;
const WIDEST_PITCH = 1.32;
const GROUP_GAP = 0.22;
// In pixels.
const SMALL_CARD = 70; // below this the faces have large indices
const CAPTION = 16; // under the stock
const NUMBERS = 15; // over the piles
const GAP = 5;
const NARROW_STRIP = 72;
const WIDE_STRIP = 42;
const ROOMY_BOX = 166;
const ROOMY_LINE = 84;
const OPEN_STOCK = 92; // the few cards of a puzzle
const SIDE = 178; // a column that can hold a notice or the aids
const TAB = 34; // a closed aid
const COUNTER = 300; // an open one
const SLIPS = 26; // the least by which the seen cards rise above the dock

/** @param {boolean} large @returns {number} The strip of a card that shows its rank and suit. */
export const readable = (large) => (large ? 0.42 : 0.26);
/** @param {boolean} large @returns {number} The same, in a sideways fan. */
export const sideways = (large) => (large ? 0.55 : 0.3);

/** @type {(least: number, wanted: number, most: number) => number} */
const clamp = (least, wanted, most) => Math.max(least, Math.min(wanted, most));

/**
 * @param {Board} board
 * @param {number} width
 * @param {number} height
 * @param {Options} options
 * @returns {Plan}
 */
export function planTable(board, width, height, options) {
  /** @type {(usual: Plan, other: Plan, by: number) => Plan} */
  const unlessLarger = (usual, other, by) => (other.w > usual.w * by ? other : usual);
  /** @param {boolean} large */
  const best = (large) => {
    const room = measure(board, width, height, large, options);
    if (height > width * 1.05) return room.long ? dockedLong(room) : docked(room);
    const low = unlessLarger(beside(room, true), beside(room, false), 1.1);
    if (room.long) return width < 520 ? unlessLarger(dockedLong(room), low, 1.1) : low;
    const usual = unlessLarger(inRows(room), low, height < 450 ? 1 : 1.25);
    return width < 520 ? unlessLarger(docked(room), usual, 1.1) : usual;
  };
  const full = best(false);
  const plan = options.largeIndex || full.w < SMALL_CARD ? best(true) : full;
  return options.roomy ? withRoomyStrip(plan, Boolean(options.seen)) : plan;
}

/**
 * For a lesson or a review. No place moves: a tall pile closes up sooner.
 * @param {Plan} plan
 * @param {boolean} nookInUse
 * @returns {Plan}
 */
function withRoomyStrip(plan, nookInUse) {
  const { strip, nook, floor, name } = plan;
  if (strip.y < floor && plan.counter) {
    // A tall screen can spare a line under the piles, where a timeline has some length.
    const w = plan.width - strip.w - 2 * Math.min(strip.x, plan.width - strip.x - strip.w) - GAP;
    const x = strip.x < plan.width / 2 ? strip.x + strip.w + GAP : strip.x - GAP - w;
    return { ...plan, floor: floor - ROOMY_LINE - GAP, strip: { x, y: floor - ROOMY_LINE, w, h: ROOMY_LINE } };
  }
  if (strip.y < floor) {
    const rise = strip.y - nook.y - (nookInUse ? OPEN_STOCK + GAP : 0);
    return { ...plan, strip: { ...strip, y: strip.y - rise, h: strip.h + rise }, nook: { ...nook, h: OPEN_STOCK } };
  }
  const rise = Math.max(0, (strip.w > 640 ? ROOMY_LINE : ROOMY_BOX) - strip.h);
  const w = name === "rows" && !nookInUse ? plan.width - 2 * GAP : strip.w;
  return { ...plan, floor: floor - rise, strip: { x: w === strip.w ? strip.x : GAP, y: strip.y - rise, w, h: strip.h + rise } };
}

/**
 * @param {Board} board
 * @param {number} width
 * @param {number} height
 * @param {boolean} large
 * @param {Options} options
 */
function measure(board, width, height, large, options) {
  /** @param {Pile["area"]} area */
  const within = (area) => board.piles.filter((pile) => pile.area === area);
  const goals = within("goal");
  const [waste] = within("waste");
  const breaks = new Set(goals.map((pile) => pile.group)).size - 1;
  return {
    ...options,
    seen: Boolean(options.seen && waste),
    width,
    height,
    large,
    margin: Math.max(4, Math.min(width, height) * (Math.min(width, height) < 600 ? 0.012 : 0.018)),
    goals,
    breaks,
    waste,
    stock: within("stock")[0],
    columns: within("tableau"),
    goalsSpan: goals.length * PITCH + breaks * GROUP_GAP,
    fanned: waste ? (waste.fan ?? 1) - 1 : 0,
    long: board.tallest.often ? (board.tallest.often - 1) * readable(large) + board.tallest.down * THINNEST : 0,
    tallest: TALL + (board.tallest.up - 1) * readable(large) + board.tallest.down * THINNEST,
  };
}

/** @typedef {ReturnType<typeof measure>} Room */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} w
 * @param {number} [pitch]
 * @param {number} [tall]
 * @returns {Spot}
 */
function spot(x, y, w, pitch = w * PITCH, tall = TALL) {
  return { x: Math.round(x), y: Math.round(y), w, h: Math.round(w * tall), reach: (pitch - w) / 2 };
}

/**
 * @param {Map<string, Spot>} spots
 * @param {Pile[]} piles
 * @param {{x: number, y: number, w: number, pitch: number, gap?: number, tall?: number}} line
 */
function lineUp(spots, piles, { x, y, w, pitch, gap = 0, tall }) {
  piles.forEach((pile, i) => {
    if (i) x += pitch + (pile.group === piles[i - 1].group ? 0 : gap);
    spots.set(pile.id, spot(x, y, w, pitch, tall));
  });
}

/** @param {Room} room @returns {number} The width of the waste and stock side by side, in cards. */
function talonSpan(room) {
  if (room.stock.packet) return 1 + PACKETS;
  return 1 + (room.waste ? TALON_PITCH + room.fanned * sideways(room.large) : 0);
}

/**
 * The stock, with the waste on its left.
 * @param {Map<string, Spot>} spots
 * @param {Room} room
 * @param {{right: number, y: number, w: number}} at
 * @param {number} [pitch]
 */
function placeTalon(spots, room, { right, y, w }, pitch = w * TALON_PITCH) {
  spots.set(room.stock.id, spot(right - w, y, w, pitch));
  const x = right - pitch - w * (1 + room.fanned * sideways(room.large));
  if (room.waste) spots.set(room.waste.id, spot(x, y, w, pitch));
}

/**
 * Goals, waste and stock in a row above the tableau. Open aids take a column at the right.
 * @param {Room} room
 * @returns {Plan}
 */
function inRows(room) {
  const { width, height, large, margin, columns, goals } = room;
  const counter = width >= 900 && height >= 540;
  const side = Math.round(clamp(SIDE, width * 0.16, 360));
  const open = room.seen || (counter && room.counter);
  const across = width - (open ? side + margin : 0);
  const stripHeight = width < 760 ? NARROW_STRIP : Math.max(WIDE_STRIP, height * 0.05);
  const floor = height - margin / 2 - stripHeight - GAP;
  const topSpan = room.goalsSpan + GROUP_GAP + talonSpan(room);
  const span = Math.max(topSpan, (columns.length - 1) * PITCH + 1);
  const gutter = CAPTION + NUMBERS + 3;
  const w = Math.floor(Math.min((across - 2 * margin) / span, (floor - margin - gutter) / (TALL + room.tallest)));
  const used = Math.min(across - 2 * margin, w * Math.max(topSpan * 1.06, (columns.length - 1) * WIDEST_PITCH + 1));
  const left = (across - used) / 2;
  const pitch = (used - w) / (columns.length - 1);
  const stretch = Math.min(used / w / topSpan, 1.06);
  const overColumns = !room.breaks && goals.length + 3 <= columns.length;
  const goalPitch = overColumns ? pitch : w * PITCH * stretch;
  const spots = new Map();
  lineUp(spots, goals, { x: left, y: margin, w, pitch: goalPitch, gap: w * GROUP_GAP * stretch });
  placeTalon(spots, room, { right: left + used, y: margin, w }, overColumns ? pitch : undefined);
  lineUp(spots, columns, { x: left, y: margin + w * TALL + gutter, w, pitch });
  if (room.leftHanded || room.stock.leads) mirror(spots, room, across);
  const nookTop = open ? margin : floor + GAP;
  const nook = { x: width - margin - side, y: nookTop, w: side, h: height - margin / 2 - nookTop };
  // A wide strip is centred under the cards, and a narrow one takes all that the nook leaves.
  const x = !open && width > 5 * side ? side + 2 * margin : margin;
  const strip = { x, y: floor + GAP, w: nook.x - margin - x, h: stripHeight };
  return { name: "rows", w, h: Math.round(w * TALL), large, width, height, spots, floor, strip, nook, counter };
}

/**
 * For a phone held upright: goals on top, and a larger stock and waste down by the thumb. Height
 * that the tallest pile doesn't need goes to taller cards, that dock, and the aids beside it.
 * @param {Room} room
 * @returns {Plan}
 */
function docked(room) {
  const { width, height, large, margin, columns, goals, breaks } = room;
  const used = width - 2 * margin;
  const span = Math.max(room.goalsSpan, columns.length * PITCH) - (PITCH - 1);
  const goalsTop = margin + 3;
  const rise = room.seen ? SLIPS : 0;
  const spare = height - goalsTop - (4 + NUMBERS) - (NARROW_STRIP + 2 * GAP) - rise - CAPTION - 2;
  const w = Math.floor(Math.min(used / span, spare / (2 * TALL + room.tallest)));
  const slack = spare - w * (2 * TALL + room.tallest);
  const tall = large ? Math.min(TALLEST, TALL + slack / w / 7) : TALL;
  const spots = new Map();

  const goalW = Math.floor(Math.min(used / room.goalsSpan, w * 1.1, w + slack / 30));
  const row = goalW * (1 + (goals.length - 1) * PITCH);
  const gap = breaks ? Math.min((used - 6 - row) / breaks, goalW * 0.6) : 0;
  const goalTall = Math.min(tall, 1.55);
  const x = (width - row - breaks * gap) / 2;
  lineUp(spots, goals, { x, y: goalsTop, w: goalW, pitch: goalW * PITCH, gap, tall: goalTall });
  const top = goalsTop + goalW * goalTall + 4 + NUMBERS + Math.min(slack / 30, 8);
  const pitch = Math.min((used - w) / (columns.length - 1), w * WIDEST_PITCH);
  lineUp(spots, columns, { x: (width - w - pitch * (columns.length - 1)) / 2, y: top, w, pitch, tall });

  const dockW = Math.floor(Math.min(w + slack / 4, Math.max(w, room.seen ? 60 : 76)));
  const dockTop = height - 2 - CAPTION - dockW * TALL;
  const right = width - margin - Math.max(6, 38 - dockW / 2);
  placeTalon(spots, room, { right, y: dockTop, w: dockW });
  const nookTop = room.seen ? Math.max(dockTop - slack / 4, Math.min(dockTop, height - 130)) - rise : dockTop;
  const nookRight = right - Math.max(dockW * talonSpan(room), 60) - 8;
  const nook = { x: margin, y: nookTop, w: nookRight - margin, h: height - margin - nookTop };
  const stripHeight = NARROW_STRIP + Math.min(slack / 8, 12);
  const strip = { x: margin, y: nookTop - GAP - stripHeight, w: used, h: stripHeight };
  if (room.leftHanded) mirror(spots, room, width, nook);
  return { name: "docked", w, h: Math.round(w * tall), large, width, height, spots, floor: strip.y - GAP, strip, nook };
}

/**
 * For long piles on a phone held upright: they start at the very top, and the goals, which are
 * seldom touched, join the stock in the dock.
 * @param {Room} room
 * @returns {Plan}
 */
function dockedLong(room) {
  const { width, height, large, margin, columns, goals } = room;
  const used = width - 2 * margin;
  const top = NUMBERS + 4;
  const spare = height - top - (NARROW_STRIP + 2 * GAP) - CAPTION - 2;
  const w = Math.floor(Math.min(used / (columns.length * PITCH - (PITCH - 1)), spare / (TALL + room.tallest)));
  const slack = Math.max(0, spare - w * (2 * TALL + room.long));
  const tall = large ? Math.min(TALLEST, TALL + slack / w / 3) : TALL;
  const spots = new Map();
  const pitch = Math.min((used - w) / (columns.length - 1), w * WIDEST_PITCH);
  lineUp(spots, columns, { x: (width - w - pitch * (columns.length - 1)) / 2, y: top, w, pitch, tall });

  const dockW = Math.floor(Math.min(w + slack / 2.5, Math.max(w, 76)));
  const dockTop = height - 2 - CAPTION - dockW * TALL;
  const right = width - margin - Math.max(6, 38 - dockW / 2);
  placeTalon(spots, room, { right, y: dockTop, w: dockW });
  const abreast = Math.ceil(goals.length / 2);
  const rise = (height - margin - dockTop + 3) / 2;
  const goalW = Math.floor(Math.min((rise - 3) / TALL, w));
  goals.forEach((pile, i) => {
    spots.set(pile.id, spot(margin + (i % abreast) * (goalW + 3), dockTop + Math.floor(i / abreast) * rise, goalW));
  });
  const x = margin + abreast * (goalW + 3) + GAP;
  const nook = { x, y: dockTop, w: right - Math.max(dockW * talonSpan(room), 60) - GAP - x, h: height - margin - dockTop };
  const strip = { x: margin, y: dockTop - GAP - NARROW_STRIP, w: used, h: NARROW_STRIP };
  if (room.leftHanded) mirror(spots, room, width, nook);
  return { name: "docked", w, h: Math.round(w * tall), large, width, height, spots, floor: strip.y - GAP, strip, nook };
}

/**
 * For a low, wide screen: goals on one side of the tableau, stock and waste on the other.
 * @param {Room} room
 * @param {boolean} aside Whether the notice goes above the stock, and leaves the piles all the height.
 * @returns {Plan}
 */
function beside(room, aside) {
  const { width, height, large, margin, columns, goals } = room;
  const abreast = Math.ceil(goals.length / 4);
  const goal = room.long ? SMALL_GOAL : 1;
  const span = (abreast * goal + columns.length) * PITCH + GROUP_GAP;
  const top = NUMBERS + 2;
  const bottom = height - margin;
  const floor = aside ? bottom : bottom - WIDE_STRIP - GAP;
  const broad = aside || room.seen;
  const leastSide = broad ? SIDE : room.stock.packet ? 92 : 72;
  const across = width - 2 * margin - 3 - GAP;
  const w = Math.floor(Math.min((across - leastSide) / span, (floor - top) / Math.max(room.tallest, 4 * TALL + 0.5)));
  const side = Math.min(leastSide + (across - leastSide - w * span) / 2, leastSide * 1.6);
  const used = Math.min(across - side, w * span * 1.2);
  const left = margin + 3 + (across - side - used) / 2;
  const spots = new Map();
  const rise = Math.min((floor - top - w * TALL - 3) / 3, w * goal * (TALL + (room.long ? 0.1 : 0.3)));
  goals.forEach((pile, i) => {
    spots.set(pile.id, spot(left + (i % abreast) * w * goal * PITCH, top + Math.floor(i / abreast) * rise, Math.floor(w * goal)));
  });
  const x = left + (abreast * goal * PITCH + GROUP_GAP) * w + (used - w * span) / 6;
  lineUp(spots, columns, { x, y: top, w, pitch: (left + used - x - w * PITCH) / (columns.length - 1) });

  const column = { x: width - margin - side, w: side };
  const stockW = Math.floor(Math.min(w * 1.3, broad || room.stock.packet ? (side - 12) / talonSpan(room) : side - 16, room.long ? Math.max(w, 56) : Infinity));
  const stockY = (broad ? height - 2 : floor - 8) - CAPTION - stockW * TALL;
  if (broad || room.stock.packet) {
    placeTalon(spots, room, { right: width - margin - Math.max(6, 38 - stockW / 2), y: stockY, w: stockW });
  } else {
    const stock = spot(column.x + (side - stockW) / 2, stockY, stockW);
    const y = Math.round(stockY - stockW * (TALL + 0.14 + room.fanned * readable(large)));
    spots.set(room.stock.id, stock);
    if (room.waste) spots.set(room.waste.id, { ...stock, y, down: true });
  }
  const above = stockY - GAP - margin;
  const band = { y: floor + GAP, h: WIDE_STRIP };
  const counter = aside && Boolean(room.long) && above >= COUNTER + ROOMY_LINE;
  const share = aside ? (room.seen ? above * 0.58 : counter && room.counter ? COUNTER : TAB + 6) : above;
  const nook = broad ? { ...column, y: margin, h: share } : { ...column, ...band };
  const strip = aside
    ? { ...column, y: margin + share + GAP, h: above - share - GAP }
    : { x: margin, w: column.x - GAP - margin, ...band };
  if (room.leftHanded) mirror(spots, room, width, strip, nook);
  return { name: "beside", w, h: Math.round(w * TALL), large, width, height, spots, floor, strip, nook, counter };
}

/**
 * Bring the stock to the left. The piles still count from left to right.
 * @param {Map<string, Spot>} spots
 * @param {Room} room
 * @param {number} width
 * @param {...Rect} others
 */
function mirror(spots, room, width, ...others) {
  for (const rect of others) rect.x = width - rect.x - rect.w;
  for (const piles of [[room.stock], room.waste ? [room.waste] : [], room.goals, room.columns]) {
    const own = piles.map((pile) => /** @type {Spot} */ (spots.get(pile.id)));
    const fanned = piles[0] === room.waste && !own[0]?.down ? room.fanned * sideways(room.large) : 0;
    const left = Math.min(...own.map(({ x }) => x));
    const right = Math.max(...own.map(({ x, w }) => x + w * (1 + fanned)));
    for (const each of own) each.x += Math.round(width - right - left);
  }
}
