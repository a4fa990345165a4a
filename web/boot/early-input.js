// Takes the player's input while Python starts. It answers from the recorded replies for as long as
// it can. After the first input that was not recorded, it queues all input in order and marks it as waiting.

/** @import {AppEvent, Board, RecordingKey} from "../types.js" */
/** @import {Connection} from "../python/connection.js" */
/** @import {Table} from "../table/table.js" */
/** @import {LoadedRecording} from "./preview.js" */
/** @import {Answer} from "./recorded-reply-lookup.js" */
import { setAttribute } from "../dom.js";
import { withTime } from "../python/connection.js";
import { RecordedReplyLookup } from "./recorded-reply-lookup.js";
import { storedEarlyMoves, storeEarlyMoves } from "./preview.js";
import { showQueuedInput, showEarlyNotice } from "./progress.js";

/** @typedef {AppEvent & {at: number}} TimedEvent */

/**
 * @param {Board | null} board The board that the page first drew.
 * @param {Promise<LoadedRecording | null>} loading The replies to its first moves.
 * @param {{table: Table, connection: Connection, show: (answer: Answer) => void, caughtUp: () => void}} page
 */
export function takeEarlyInput(board, loading, { table, connection, show, caughtUp }) {
  /** What Python is told when it starts. It plays the answered events again. @type {{answered: TimedEvent[], recordingKey?: RecordingKey, earlyInputDropped?: boolean}} */
  let report = { answered: [] };
  /** The events that wait for an answer, each with the elements that are marked for it. @type {Map<TimedEvent, Element[]>} */
  const queued = new Map();
  /** @type {RecordedReplyLookup | null} */
  let lookup = null;
  let clock = { ms: board?.ms ?? 0, at: 0, runs: false };
  /** @type {(nothing: null) => void} */
  let giveUpLoading;
  const givenUp = new Promise((resolve) => (giveUpLoading = resolve));
  const loaded = Promise.race([loading, givenUp]).then(useRecording).catch(() => (lookup = null));

  /** @param {LoadedRecording | null} recording */
  function useRecording(recording) {
    const earlier = storedEarlyMoves(board, recording?.key);
    report = { answered: [], recordingKey: recording?.key, earlyInputDropped: earlier.areDropped };
    lookup = recording && new RecordedReplyLookup(recording.replies);
    // The clock stands still until the first input, as it does in Python.
    if (recording) showAnswer({ view: { ...recording.replies.view, clockRuns: false } }, 0);
    for (const event of earlier.events) answerFromRecording(withTime({ ...event, at: Math.round(event?.at) || 0 }));
  }

  /** @param {TimedEvent} event @returns {boolean} Whether a reply to it was recorded. */
  function answerFromRecording(event) {
    const answer = lookup?.answer(event);
    if (!answer) lookup = null;
    if (typeof answer === "object") {
      report.answered.push(event);
      storeEarlyMoves(board, report.answered, report.recordingKey);
      showAnswer(answer, event.at);
    }
    return Boolean(answer);
  }

  /** @param {Answer} answer @param {number} at */
  function showAnswer({ view, ...feedback }, at) {
    clock = { ms: clock.ms + (clock.runs ? Math.max(0, at - clock.at) : 0), at, runs: view.clockRuns };
    show({ ...feedback, view: { ...view, board: { ...view.board, play: board?.play ?? "", ms: clock.ms } } });
    showEarlyNotice(view.notice);
  }

  /** @param {TimedEvent} event */
  async function take(event) {
    queued.set(event, sourceElements(event, table));
    markQueued();
    await loaded;
    if (!answerFromRecording(event)) await connection.send(Object.assign({ queued: true }, event));
    queued.delete(event);
    markQueued();
    if (!queued.size) caughtUp();
  }

  function markQueued() {
    for (const element of document.querySelectorAll("[data-queued]")) setAttribute(element, "data-queued", null);
    for (const element of Array.from(queued.values()).flat()) setAttribute(element, "data-queued", true);
    showQueuedInput(queued.size);
  }

  return {
    /** Python must not take over before the moves from before a reload have been replayed. */
    restored: storedEarlyMoves(board).events.length ? loaded : null,
    hasQueuedInput: () => queued.size > 0,
    /** @param {AppEvent} event */
    async send(event) {
      const answered = take(withTime(event));
      // Dragged cards stay where they were dropped until this resolves. Those of a queued drop would
      // look played, though Python may yet refuse the move, so they wait in their own pile.
      if (event.type !== "drop") await answered;
    },
    /** The fields for Python's `open` event. Its time is that of the first queued input, so that time never runs backwards. */
    handOver() {
      lookup = null;
      giveUpLoading(null);
      const [first] = queued.keys();
      return { ...report, ...(first && { at: first.at }) };
    },
    /** Call this once Python has answered the `open` event, and so has saved the early moves. */
    finishHandOver() {
      if (report.answered.length || report.earlyInputDropped) storeEarlyMoves(board, []);
      report = { answered: [] };
      showEarlyNotice(null);
    },
  };
}

/**
 * @param {AppEvent} event
 * @param {Table} table
 * @returns {Element[]} The cards, the place or the button that an event came from.
 */
function sourceElements(event, table) {
  const { type, name, pile = "", index } = /** @type {Record<string, any>} */ (event);
  const drawnPile = type === "key" ? undefined : table.drawnPiles.get(pile);
  const cards = drawnPile?.cards.slice(index ?? Infinity).map(({ element }) => element) ?? [];
  if (drawnPile) return cards.length ? cards : [table.topElement(pile)];
  const tools = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("[data-send]")));
  return tools.filter(({ dataset }) => dataset.send === type && dataset.name === name);
}
