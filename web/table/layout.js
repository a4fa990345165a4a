// Works out where each pile goes, for any number of piles on any screen. The notice and the aids have
// areas of their own, so that neither ever moves or covers a card. A goal is a pile that cards are sent
// up to, and a pitch is the distance from one pile's left edge to the next one's.

/** @import {Board, Pile, Rect} from "../types.js" */

/** @typedef {Rect & {touchMargin: number, down?: boolean}} PileRect `touchMargin`: how far beside the pile a press still counts as on it. */
/**
 * @typedef {object} Layout
 * @property {string} name
 * @property {number} w A tableau card's width.
 * @property {number} h
 * @property {boolean} large Whether the faces have large indices.
 * @property {FaceSize} faceSize The size that the ranks are drawn at.
 * @property {FaceSize} usualFaceSize The size that they have without Large print.
 * @property {number} width
 * @property {number} height
 * @property {Map<string, PileRect>} rects
 * @property {number} tableauBottom How far down the tableau may reach.
 * @property {Rect} noticeArea The area that is always free for a notice.
 * @property {Rect} aidsArea The area for the aids, or for the Finish button.
 * @property {boolean} [counter] Whether that area is large enough for the counter.
 */
/** @typedef {Omit<Layout, "large" | "faceSize" | "usualFaceSize">} Geometry */
/** @typedef {keyof typeof INDEX_HEIGHT} FaceSize */
/**
 * @typedef {object} LayoutOptions
 * @property {number} textScale How many times larger than usual the browser's text is. The room for words grows with it.
 * @property {boolean} [leftHanded]
 * @property {boolean} [largePrint] It enlarges the ranks, and changes nothing else in the layout.
 * @property {boolean} [seen]
 * @property {boolean} [counter]
 * @property {boolean} [largeNotice]
 */

// In card widths.
const CARD_ASPECT = 1.4;
const MAX_CARD_ASPECT = 1.8;
export const MIN_FACE_DOWN_STEP = 0.055;
export const PACKET_EDGE = 0.11; // the edge that shows of each deal in the stock
const PACKET_EDGES = 4 * PACKET_EDGE;
const SMALL_GOAL_WIDTH = 0.6;
const PILE_PITCH = 1.07;
const STOCK_WASTE_PITCH = 1.13;
const MAX_PILE_PITCH = 1.32;
const GROUP_GAP = 0.22;
const MAX_PLACES_IN_TOP_ROW = 8; // on a phone held upright, unless the tableau has more piles
/** The strip at the top of a card that shows its rank and suit. */
export const INDEX_HEIGHT = { full: 0.26, large: 0.42, largest: 0.64 };
/** The height of the rank itself. */
export const RANK_HEIGHT = { full: 0.19, large: 0.342, largest: 0.532 };
/** What shows of a covered card in the waste's fan. It is enough for the largest ranks. */
export const FAN_STEP = 0.58;
export const DOWNWARD_FAN_STEP = 0.52;
// In pixels.
const SMALL_CARD_WIDTH = 70; // below this the faces have large indices
const GAP = 5;
// In pixels, at the usual text size.
const CAPTION_HEIGHT = 16; // under the stock
const PILE_NUMBER_HEIGHT = 15; // over the piles
const NARROW_NOTICE_HEIGHT = 72;
const WIDE_NOTICE_HEIGHT = 42;
const LARGE_NARROW_NOTICE_HEIGHT = 166;
const LARGE_WIDE_NOTICE_HEIGHT = 84;
const PUZZLE_STOCK_HEIGHT = 92; // the few cards left in a puzzle's stock
const SIDE_COLUMN_WIDTH = 178; // a column that can hold a notice or the aids
const CLOSED_AID_HEIGHT = 34;
const CLOSED_AID_WIDTH = 120;
const FINISH_HEIGHT = 44; // the row for the Finish button, where there is no stock for it to stand beside
const COUNTER_HEIGHT = 300;
const SEEN_CARDS_EXTRA_HEIGHT = 26; // the seen cards are at least this much taller than the stock

/** @type {(least: number, wanted: number, most: number) => number} */
const clamp = (least, wanted, most) => Math.max(least, Math.min(wanted, most));

/**
 * @param {Board} board
 * @param {number} width
 * @param {number} height
 * @param {LayoutOptions} options
 * @returns {Layout}
 */
export function layOutTable(board, width, height, options) {
  /** @type {(usual: Geometry, other: Geometry, by: number) => Geometry} */
  const preferUnlessLarger = (usual, other, by) => (other.w > usual.w * by ? other : usual);
  /** @param {boolean} large */
  const best = (large) => {
    const metrics = measure(board, width, height, large, options);
    const upright = () => (metrics.long && metrics.stock && !metrics.cells.length ? portraitLongPilesLayout(metrics) : portraitLayout(metrics));
    if (height > width * 1.05) return upright();
    const low = preferUnlessLarger(lowLandscapeLayout(metrics, true), lowLandscapeLayout(metrics, false), 1.1);
    if (metrics.long) return width < 520 ? preferUnlessLarger(upright(), low, 1.1) : low;
    const usual = preferUnlessLarger(landscapeLayout(metrics), low, height < 450 ? 1 : 1.25);
    return width < 520 ? preferUnlessLarger(upright(), usual, 1.1) : usual;
  };
  const full = best(false);
  const isSmall = full.w < SMALL_CARD_WIDTH;
  const geometry = isSmall ? best(true) : full;
  const usualFaceSize = isSmall ? "large" : "full";
  const faceSize = options.largePrint ? (isSmall ? "largest" : "large") : usualFaceSize;
  return { ...(options.largeNotice ? withLargeNoticeArea(geometry, options) : geometry), large: faceSize !== "full", faceSize, usualFaceSize };
}

/**
 * A lesson or a review needs more room for its notice. No pile moves, but tall piles close up sooner.
 * @param {Geometry} layout
 * @param {LayoutOptions} options
 * @returns {Geometry}
 */
function withLargeNoticeArea(layout, { seen: aidsOpen, textScale }) {
  const { noticeArea, aidsArea, tableauBottom, name } = layout;
  const wideHeight = LARGE_WIDE_NOTICE_HEIGHT * textScale;
  if (noticeArea.y < tableauBottom && layout.counter) {
    // A tall screen can spare a line under the piles, where a timeline has some length.
    const w = layout.width - noticeArea.w - 2 * Math.min(noticeArea.x, layout.width - noticeArea.x - noticeArea.w) - GAP;
    const x = noticeArea.x < layout.width / 2 ? noticeArea.x + noticeArea.w + GAP : noticeArea.x - GAP - w;
    return { ...layout, tableauBottom: tableauBottom - wideHeight - GAP, noticeArea: { x, y: tableauBottom - wideHeight, w, h: wideHeight } };
  }
  if (noticeArea.y < tableauBottom) {
    const rise = noticeArea.y - aidsArea.y - (aidsOpen ? PUZZLE_STOCK_HEIGHT + GAP : 0);
    return { ...layout, noticeArea: { ...noticeArea, y: noticeArea.y - rise, h: noticeArea.h + rise }, aidsArea: { ...aidsArea, h: PUZZLE_STOCK_HEIGHT } };
  }
  const rise = Math.max(0, (noticeArea.w > 640 ? wideHeight : LARGE_NARROW_NOTICE_HEIGHT) - noticeArea.h);
  const w = name === "landscape" && !aidsOpen ? layout.width - 2 * GAP : noticeArea.w;
  return { ...layout, tableauBottom: tableauBottom - rise, noticeArea: { x: w === noticeArea.w ? noticeArea.x : GAP, y: noticeArea.y - rise, w, h: noticeArea.h + rise } };
}

/**
 * @param {Board} board
 * @param {number} width
 * @param {number} height
 * @param {boolean} large
 * @param {LayoutOptions} options
 */
function measure(board, width, height, large, options) {
  /** @param {Pile["area"]} area */
  const within = (area) => board.piles.filter((pile) => pile.area === area);
  const goals = within("goal");
  const [waste, stock] = [within("waste").at(0), within("stock").at(0)];
  const indexHeight = large ? INDEX_HEIGHT.large : INDEX_HEIGHT.full;
  return {
    ...options,
    seen: Boolean(options.seen && waste),
    width,
    height,
    large,
    captionHeight: CAPTION_HEIGHT * options.textScale,
    pileNumberHeight: PILE_NUMBER_HEIGHT * options.textScale,
    narrowNoticeHeight: NARROW_NOTICE_HEIGHT * options.textScale,
    wideNoticeHeight: WIDE_NOTICE_HEIGHT * options.textScale,
    sideColumnWidth: SIDE_COLUMN_WIDTH * options.textScale,
    margin: Math.max(4, Math.min(width, height) * (Math.min(width, height) < 600 ? 0.012 : 0.018)),
    goals,
    cells: within("cell"),
    waste,
    stock,
    columns: within("tableau"),
    fanned: waste ? (waste.fan ?? 1) - 1 : 0,
    long: board.tallest.often ? (board.tallest.often - 1) * indexHeight + board.tallest.down * MIN_FACE_DOWN_STEP : 0,
    tallest: CARD_ASPECT + (board.tallest.up - 1) * indexHeight + board.tallest.down * MIN_FACE_DOWN_STEP,
  };
}

/** @typedef {ReturnType<typeof measure>} Metrics */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} w
 * @param {number} [pitch]
 * @param {number} [aspect]
 * @returns {PileRect}
 */
function rect(x, y, w, pitch = w * PILE_PITCH, aspect = CARD_ASPECT) {
  return { x: Math.round(x), y: Math.round(y), w, h: Math.round(w * aspect), touchMargin: (pitch - w) / 2 };
}

/** @param {Pile[]} piles @returns {number} How many gaps there are between the groups of a row. */
function countGroupGaps(piles) {
  return Math.max(0, new Set(piles.map((pile) => pile.group)).size - 1);
}

/** @param {Pile[]} piles @returns {number} The width of a row, in cards, with the usual gap after its last pile. */
function rowSpan(piles) {
  return piles.length * PILE_PITCH + countGroupGaps(piles) * GROUP_GAP;
}

/**
 * @param {Pile[]} piles
 * @param {number} width The width that the row may take.
 * @param {number} w
 * @returns {number} The pitch that spreads the piles over that width, but not too far apart.
 */
function spreadPitch(piles, width, w) {
  return Math.min((width - w) / Math.max(1, piles.length - 1), w * MAX_PILE_PITCH);
}

/**
 * @param {Map<string, PileRect>} rects
 * @param {Pile[]} piles
 * @param {{x: number, y: number, w: number, pitch: number, gap?: number, aspect?: number}} line
 */
function placeInRow(rects, piles, { x, y, w, pitch, gap = 0, aspect }) {
  piles.forEach((pile, i) => {
    if (i) x += pitch + (pile.group === piles[i - 1].group ? 0 : gap);
    rects.set(pile.id, rect(x, y, w, pitch, aspect));
  });
}

/** @param {Metrics} metrics @returns {number} The width of the waste and stock side by side, in cards. */
function stockAndWasteWidth(metrics) {
  if (!metrics.stock) return 0;
  if (metrics.stock.packet) return 1 + PACKET_EDGES;
  return 1 + (metrics.waste ? STOCK_WASTE_PITCH + metrics.fanned * FAN_STEP : 0);
}

/**
 * The stock, with the waste on its left.
 * @param {Map<string, PileRect>} rects
 * @param {Metrics} metrics
 * @param {{right: number, y: number, w: number}} at
 * @param {number} [pitch]
 */
function placeStockAndWaste(rects, metrics, { right, y, w }, pitch = w * STOCK_WASTE_PITCH) {
  if (metrics.stock) rects.set(metrics.stock.id, rect(right - w, y, w, pitch));
  const x = right - pitch - w * (1 + metrics.fanned * FAN_STEP);
  if (metrics.waste) rects.set(metrics.waste.id, rect(x, y, w, pitch));
}

/**
 * Goals, free cells, waste and stock in a row above the tableau. Open aids take a column at the right.
 * @param {Metrics} metrics
 * @returns {Geometry}
 */
function landscapeLayout(metrics) {
  const { width, height, margin, columns, goals, cells, stock, captionHeight, pileNumberHeight, narrowNoticeHeight, wideNoticeHeight, sideColumnWidth } = metrics;
  const counter = width >= 900 && height >= 540;
  const side = Math.round(clamp(sideColumnWidth, width * 0.16, 360));
  const open = metrics.seen || (counter && metrics.counter);
  const across = width - (open ? side + margin : 0);
  const noticeHeight = width < 760 ? narrowNoticeHeight : Math.max(wideNoticeHeight, height * 0.05);
  const tableauBottom = height - margin / 2 - noticeHeight - GAP;
  const stockSpan = stock ? GROUP_GAP + stockAndWasteWidth(metrics) : 1 - PILE_PITCH;
  const topSpan = rowSpan([...goals, ...cells]) + stockSpan;
  const span = Math.max(topSpan, (columns.length - 1) * PILE_PITCH + 1);
  const gutter = (stock ? captionHeight : GAP) + pileNumberHeight + 3;
  const w = Math.floor(Math.min((across - 2 * margin) / span, (tableauBottom - margin - gutter) / (CARD_ASPECT + metrics.tallest)));
  const used = Math.min(across - 2 * margin, w * Math.max(topSpan * 1.06, (columns.length - 1) * MAX_PILE_PITCH + 1));
  const left = (across - used) / 2;
  const pitch = spreadPitch(columns, used, w);
  const stretch = Math.min(used / w / topSpan, 1.06);
  const overColumns = !countGroupGaps([...goals, ...cells]) && goals.length + (stock ? 3 : 0) <= columns.length;
  const goalPitch = overColumns ? pitch : w * PILE_PITCH * stretch;
  const rects = new Map();
  placeInRow(rects, goals, { x: left, y: margin, w, pitch: goalPitch, gap: w * GROUP_GAP * stretch });
  const cellsRight = left + used - (stock ? w * (stockSpan + PILE_PITCH - 1) : 0);
  placeInRow(rects, cells, { x: cellsRight - w - (cells.length - 1) * goalPitch, y: margin, w, pitch: goalPitch });
  placeStockAndWaste(rects, metrics, { right: left + used, y: margin, w }, overColumns ? pitch : undefined);
  placeInRow(rects, columns, { x: (across - w - pitch * (columns.length - 1)) / 2, y: margin + w * CARD_ASPECT + gutter, w, pitch });
  if (metrics.leftHanded || !stock || stock.leads) mirrorForLeftHand(rects, metrics, across);
  const aidsTop = open ? margin : tableauBottom + GAP;
  const aidsArea = { x: width - margin - side, y: aidsTop, w: side, h: height - margin / 2 - aidsTop };
  // On a wide screen the notice is centred under the cards. Otherwise it takes all the width that the aids leave.
  const x = !open && width > 5 * side ? side + 2 * margin : margin;
  const noticeArea = { x, y: tableauBottom + GAP, w: aidsArea.x - margin - x, h: noticeHeight };
  return { name: "landscape", w, h: Math.round(w * CARD_ASPECT), width, height, rects, tableauBottom, noticeArea, aidsArea, counter };
}

/**
 * For a phone held upright: free cells and goals on top, and a larger stock and waste at the bottom, near the thumb. Any
 * height that the tallest pile doesn't need goes to taller cards, a larger stock, and the aids beside it.
 * @param {Metrics} metrics
 * @returns {Geometry}
 */
function portraitLayout(metrics) {
  const { width, height, large, margin, columns, goals, cells, stock, captionHeight, pileNumberHeight, narrowNoticeHeight } = metrics;
  const used = width - 2 * margin;
  const isOneRow = !cells.length || cells.length + goals.length <= Math.max(MAX_PLACES_IN_TOP_ROW, columns.length);
  const topRows = isOneRow ? [[...cells, ...goals]] : [goals, cells];
  const topSpan = Math.max(...topRows.map(rowSpan));
  // The cards of the tableau keep their size even if the cells make the top row a little wider.
  const span = Math.max(rowSpan(goals), columns.length * PILE_PITCH) - (PILE_PITCH - 1);
  const goalsTop = margin + 3;
  // With no stock, the Finish button stands beside the top row if there is room, and the piles reach further down.
  const areAidsOnTop = !stock && isOneRow && (span - topSpan) * (used / span) >= CLOSED_AID_WIDTH;
  const belowNotice = stock ? captionHeight : areAidsOnTop ? 0 : FINISH_HEIGHT;
  const rise = metrics.seen ? SEEN_CARDS_EXTRA_HEIGHT : 0;
  const spare = height - goalsTop - (4 + pileNumberHeight) - (narrowNoticeHeight + 2 * GAP) - rise - belowNotice - 2;
  const cardsTall = (topRows.length + (stock ? 1 : 0)) * CARD_ASPECT + metrics.tallest;
  const w = Math.floor(Math.min(used / span, spare / cardsTall));
  const slack = spare - w * cardsTall;
  const aspect = large ? Math.min(MAX_CARD_ASPECT, CARD_ASPECT + slack / w / 7) : CARD_ASPECT;
  const rects = new Map();

  const goalW = Math.floor(Math.min((used - (areAidsOnTop ? CLOSED_AID_WIDTH : 0)) / topSpan, w * 1.1, w + slack / 30));
  const goalAspect = Math.min(aspect, 1.55);
  const rowHeight = goalW * goalAspect + 4;
  topRows.forEach((piles, i) => {
    const row = goalW * (1 + (piles.length - 1) * PILE_PITCH);
    const groupGaps = countGroupGaps(piles);
    const gap = groupGaps ? Math.min((used - 6 - row) / groupGaps, goalW * (areAidsOnTop ? GROUP_GAP : 0.6)) : 0;
    const x = areAidsOnTop ? width - margin - 3 - row - groupGaps * gap : (width - row - groupGaps * gap) / 2;
    placeInRow(rects, piles, { x, y: goalsTop + i * rowHeight, w: goalW, pitch: goalW * PILE_PITCH, gap, aspect: goalAspect });
  });
  const top = goalsTop + topRows.length * rowHeight + pileNumberHeight + Math.min(slack / 30, 8);
  const pitch = spreadPitch(columns, used, w);
  placeInRow(rects, columns, { x: (width - w - pitch * (columns.length - 1)) / 2, y: top, w, pitch, aspect });

  const stockW = Math.floor(Math.min(w + slack / 4, Math.max(w, metrics.seen ? 60 : 76)));
  const stockTop = height - 2 - belowNotice - (stock ? stockW * CARD_ASPECT : 0);
  const right = width - margin - Math.max(6, 38 - stockW / 2);
  placeStockAndWaste(rects, metrics, { right, y: stockTop, w: stockW });
  const aidsTop = metrics.seen ? Math.max(stockTop - slack / 4, Math.min(stockTop, height - 130)) - rise : stockTop;
  const aidsRight = stock ? right - Math.max(stockW * stockAndWasteWidth(metrics), 60) - 8 : width - margin;
  const besideTopRow = { x: margin, y: goalsTop, w: used - goalW * topSpan - 2 * GAP, h: rowHeight - 4 };
  const aidsArea = areAidsOnTop ? besideTopRow : { x: margin, y: aidsTop, w: aidsRight - margin, h: height - margin - aidsTop };
  const noticeHeight = narrowNoticeHeight + Math.min(slack / 8, 12);
  const noticeArea = { x: margin, y: aidsTop - GAP - noticeHeight, w: used, h: noticeHeight };
  if (metrics.leftHanded) mirrorForLeftHand(rects, metrics, width, aidsArea);
  return { name: "portrait", w, h: Math.round(w * aspect), width, height, rects, tableauBottom: noticeArea.y - GAP, noticeArea, aidsArea };
}

/**
 * For long piles on a phone held upright: they start at the very top, and the goals, which are
 * seldom touched, join the stock at the bottom.
 * @param {Metrics} metrics
 * @returns {Geometry}
 */
function portraitLongPilesLayout(metrics) {
  const { width, height, large, margin, columns, goals, captionHeight, pileNumberHeight, narrowNoticeHeight } = metrics;
  const used = width - 2 * margin;
  const top = pileNumberHeight + 4;
  const spare = height - top - (narrowNoticeHeight + 2 * GAP) - captionHeight - 2;
  const w = Math.floor(Math.min(used / (columns.length * PILE_PITCH - (PILE_PITCH - 1)), spare / (CARD_ASPECT + metrics.tallest)));
  const slack = Math.max(0, spare - w * (2 * CARD_ASPECT + metrics.long));
  const aspect = large ? Math.min(MAX_CARD_ASPECT, CARD_ASPECT + slack / w / 3) : CARD_ASPECT;
  const rects = new Map();
  const pitch = spreadPitch(columns, used, w);
  placeInRow(rects, columns, { x: (width - w - pitch * (columns.length - 1)) / 2, y: top, w, pitch, aspect });

  const stockW = Math.floor(Math.min(w + slack / 2.5, Math.max(w, 76)));
  const stockTop = height - 2 - captionHeight - stockW * CARD_ASPECT;
  const right = width - margin - Math.max(6, 38 - stockW / 2);
  placeStockAndWaste(rects, metrics, { right, y: stockTop, w: stockW });
  const goalsPerRow = Math.ceil(goals.length / 2);
  const rise = (height - margin - stockTop + 3) / 2;
  const goalW = Math.floor(Math.min((rise - 3) / CARD_ASPECT, w));
  goals.forEach((pile, i) => {
    rects.set(pile.id, rect(margin + (i % goalsPerRow) * (goalW + 3), stockTop + Math.floor(i / goalsPerRow) * rise, goalW));
  });
  const x = margin + goalsPerRow * (goalW + 3) + GAP;
  const aidsArea = { x, y: stockTop, w: right - Math.max(stockW * stockAndWasteWidth(metrics), 60) - GAP - x, h: height - margin - stockTop };
  const noticeArea = { x: margin, y: stockTop - GAP - narrowNoticeHeight, w: used, h: narrowNoticeHeight };
  if (metrics.leftHanded) mirrorForLeftHand(rects, metrics, width, aidsArea);
  return { name: "portrait", w, h: Math.round(w * aspect), width, height, rects, tableauBottom: noticeArea.y - GAP, noticeArea, aidsArea };
}

/**
 * For a low, wide screen: goals on one side of the tableau, and free cells, stock and waste on the other.
 * @param {Metrics} metrics
 * @param {boolean} noticeAtSide Whether the notice goes above the stock, and leaves the piles all the height.
 * @returns {Geometry}
 */
function lowLandscapeLayout(metrics, noticeAtSide) {
  const { width, height, margin, columns, goals, cells, stock, captionHeight, pileNumberHeight, wideNoticeHeight, sideColumnWidth } = metrics;
  const goalsPerRow = Math.ceil(goals.length / 4);
  const cellsPerRow = Math.ceil(cells.length / 4);
  const cellsSpan = cellsPerRow && cellsPerRow * PILE_PITCH + GROUP_GAP;
  const goal = metrics.long ? SMALL_GOAL_WIDTH : 1;
  const span = (goalsPerRow * goal + columns.length) * PILE_PITCH + GROUP_GAP + cellsSpan;
  const top = pileNumberHeight + 2;
  const bottom = height - margin;
  const tableauBottom = noticeAtSide ? bottom : bottom - wideNoticeHeight - GAP;
  const broad = noticeAtSide || metrics.seen;
  const leastSide = broad ? sideColumnWidth : !stock ? 0 : stock.packet ? 92 : 72;
  const across = width - 2 * margin - 3 - GAP;
  const w = Math.floor(Math.min((across - leastSide) / span, (tableauBottom - top) / Math.max(metrics.tallest, 4 * CARD_ASPECT + 0.5)));
  const side = Math.min(leastSide + (across - leastSide - w * span) / 2, leastSide * 1.6);
  const used = Math.min(across - side, w * span * 1.2);
  const left = margin + 3 + (across - side - used) / 2;
  const rects = new Map();
  const greatestRise = (tableauBottom - top - w * CARD_ASPECT - 3) / 3;
  const rise = Math.min(greatestRise, w * goal * (CARD_ASPECT + (metrics.long ? 0.1 : 0.3)));
  goals.forEach((pile, i) => {
    rects.set(pile.id, rect(left + (i % goalsPerRow) * w * goal * PILE_PITCH, top + Math.floor(i / goalsPerRow) * rise, Math.floor(w * goal)));
  });
  const x = left + (goalsPerRow * goal * PILE_PITCH + GROUP_GAP) * w + (used - w * span) / 6;
  const columnsRight = left + used - (cellsSpan && cellsSpan * w + (used - w * span) / 6);
  placeInRow(rects, columns, { x, y: top, w, pitch: Math.max(w, (columnsRight - x - w * PILE_PITCH) / Math.max(1, columns.length - 1)) });
  const cellRise = Math.min(greatestRise, w * (CARD_ASPECT + 0.3));
  cells.forEach((pile, i) => {
    rects.set(pile.id, rect(left + used - (cellsPerRow - (i % cellsPerRow)) * w * PILE_PITCH, top + Math.floor(i / cellsPerRow) * cellRise, w));
  });

  const columnWidth = side || CLOSED_AID_WIDTH;
  const column = { x: width - margin - columnWidth, w: columnWidth };
  const stockW = Math.floor(Math.min(w * 1.3, broad || stock?.packet ? (side - 12) / stockAndWasteWidth(metrics) : side - 16, metrics.long ? Math.max(w, 56) : Infinity));
  const stockY = stock ? (broad ? height - 2 : tableauBottom - 8) - captionHeight - stockW * CARD_ASPECT : bottom + GAP;
  if (broad || stock?.packet) {
    placeStockAndWaste(rects, metrics, { right: width - margin - Math.max(6, 38 - stockW / 2), y: stockY, w: stockW });
  } else if (stock) {
    const stockRect = rect(column.x + (side - stockW) / 2, stockY, stockW);
    const y = Math.round(stockY - stockW * (CARD_ASPECT + 0.14 + metrics.fanned * DOWNWARD_FAN_STEP));
    rects.set(stock.id, stockRect);
    if (metrics.waste) rects.set(metrics.waste.id, { ...stockRect, y, down: true });
  }
  const above = stockY - GAP - margin;
  const band = { y: tableauBottom + GAP, h: wideNoticeHeight };
  const counter = noticeAtSide && Boolean(metrics.long) && above >= COUNTER_HEIGHT + LARGE_WIDE_NOTICE_HEIGHT;
  const share = noticeAtSide ? (metrics.seen ? above * 0.58 : counter && metrics.counter ? COUNTER_HEIGHT : CLOSED_AID_HEIGHT + 6) : above;
  const aidsArea = broad ? { ...column, y: margin, h: share } : { ...column, ...band };
  const noticeArea = noticeAtSide
    ? { ...column, y: margin + share + GAP, h: above - share - GAP }
    : { x: margin, w: column.x - GAP - margin, ...band };
  if (metrics.leftHanded) mirrorForLeftHand(rects, metrics, width, noticeArea, aidsArea);
  return { name: "low-landscape", w, h: Math.round(w * CARD_ASPECT), width, height, rects, tableauBottom, noticeArea, aidsArea, counter };
}

/**
 * Bring the stock to the left. The piles still count from left to right.
 * @param {Map<string, PileRect>} rects
 * @param {Metrics} metrics
 * @param {number} width
 * @param {...Rect} others
 */
function mirrorForLeftHand(rects, metrics, width, ...others) {
  for (const rect of others) rect.x = width - rect.x - rect.w;
  for (const piles of [metrics.stock ? [metrics.stock] : [], metrics.waste ? [metrics.waste] : [], metrics.cells, metrics.goals, metrics.columns]) {
    const own = piles.map((pile) => /** @type {PileRect} */ (rects.get(pile.id)));
    const fanned = piles[0]?.area === "waste" && !own[0]?.down ? metrics.fanned * FAN_STEP : 0;
    const left = Math.min(...own.map(({ x }) => x));
    const right = Math.max(...own.map(({ x, w }) => x + w * (1 + fanned)));
    for (const each of own) each.x += Math.round(width - right - left);
  }
}
