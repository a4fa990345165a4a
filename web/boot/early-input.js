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

export class EarlyInput {
  /** The events that were answered here. Python plays them again when it starts. @type {TimedEvent[]} */
  #answered = [];
  /** The events that wait for Python, each with the elements that are marked for it. @type {Map<TimedEvent, Element[]>} */
  #queued = new Map();
  /** Callbacks that wait until the recording has arrived or failed. @type {(() => void)[] | null} */
  #waitingForRecording = null;
  /** @type {RecordedReplyLookup | null} */
  #replyLookup = null;
  /** The board that the page first drew. @type {Board | null} */
  #previewBoardData = null;
  /** @type {RecordingKey | undefined} */
  #recordingKey;
  #hasDroppedMoves = false;
  #handedOver = false;
  #clock = { ms: 0, at: 0, runs: false };
  #table;
  #connection;
  #page;

  /**
   * @param {Table} table
   * @param {Connection} connection
   * @param {{show: (answer: Answer) => void, caughtUp: () => void}} page
   */
  constructor(table, connection, page) {
    this.#table = table;
    this.#connection = connection;
    this.#page = page;
  }

  get hasQueuedInput() {
    return this.#queued.size > 0;
  }

  /**
   * @param {Board} board
   * @param {Promise<LoadedRecording | null>} loaded
   * @returns {Promise<void>} Resolves when Python may take over. Moves from before a reload are replayed first.
   */
  async useRecording(board, loaded) {
    this.#previewBoardData = board;
    this.#waitingForRecording = [];
    /** @param {LoadedRecording | null} recording */
    const open = (recording) => {
      if (this.#handedOver) return;
      const earlier = storedEarlyMoves(board, recording?.key);
      [this.#recordingKey, this.#hasDroppedMoves] = [recording?.key, earlier.areDropped];
      this.#replyLookup = recording && new RecordedReplyLookup(recording.replies);
      // The clock stands still until the first input, as it does in Python.
      if (this.#replyLookup) this.#show({ view: { ...this.#replyLookup.view, clockRuns: false } });
      for (const event of earlier.events) this.#answerFromRecording({ ...event, at: Math.round(event?.at) || 0 });
      this.#releaseInputWaitingForRecording();
    };
    const opened = loaded.then(open).catch(() => open(null));
    if (storedEarlyMoves(board).events.length) await opened;
  }

  /** @param {AppEvent} event @returns {Promise<void>} */
  async send(event) {
    const answered = this.#take(withTime(event));
    // Dragged cards stay where they were dropped until this resolves. Those of a queued drop would
    // look played, though Python may yet refuse the move, so they wait in their own pile.
    if (event.type !== "drop") await answered;
  }

  /** @param {TimedEvent} event @returns {Promise<void>} */
  #take(event) {
    if (this.#waitingForRecording) {
      this.#enqueue(event);
      return new Promise((done) => this.#waitingForRecording?.push(() => done(this.#answerOrQueue(event))));
    }
    return this.#answerOrQueue(event);
  }

  /** The fields for Python's `open` event. Its time is that of the first queued input, so that time never runs backwards. */
  handOver() {
    this.#handedOver = true;
    this.#replyLookup = null;
    const [first] = this.#queued.keys();
    return { answered: this.#answered, recordingKey: this.#recordingKey, earlyInputDropped: this.#hasDroppedMoves, ...(first && { at: first.at }) };
  }

  /** Call this once Python has answered the `open` event, and so has saved the early moves. */
  finishHandOver() {
    if (this.#previewBoardData && (this.#answered.length || this.#hasDroppedMoves)) storeEarlyMoves(this.#previewBoardData, []);
    [this.#answered, this.#recordingKey, this.#hasDroppedMoves] = [[], undefined, false];
    showEarlyNotice(null);
    this.#releaseInputWaitingForRecording();
  }

  #releaseInputWaitingForRecording() {
    const waiting = this.#waitingForRecording ?? [];
    this.#waitingForRecording = null;
    for (const resume of waiting) resume();
  }

  /** @param {TimedEvent} event */
  async #answerOrQueue(event) {
    const answered = this.#answerFromRecording(event);
    if (answered && this.#previewBoardData) {
      storeEarlyMoves(this.#previewBoardData, this.#answered, this.#recordingKey);
    } else {
      this.#enqueue(event);
      const queuedEvent = { ...event, queued: true };
      await this.#connection.send(queuedEvent);
    }
    if (this.#dequeue(event) && !answered && !this.hasQueuedInput) this.#page.caughtUp();
  }

  /** @param {TimedEvent} event @returns {boolean} Whether a reply to it was recorded. */
  #answerFromRecording(event) {
    const answer = this.#replyLookup?.answer(event);
    if (!answer) this.#replyLookup = null;
    if (typeof answer === "object") {
      this.#answered.push(withTime(answer.event));
      this.#show(answer, event.at);
    }
    return Boolean(answer);
  }

  /** @param {Answer} answer */
  #show(answer, at = 0) {
    const { view } = answer;
    const before = this.#clock;
    const ms = before.ms + (before.runs ? Math.max(0, at - before.at) : 0);
    this.#clock = { ms, at, runs: view.clockRuns };
    const { play = "", ms: msAtStart = 0 } = this.#previewBoardData ?? {};
    this.#page.show({ ...answer, view: { ...view, board: { ...view.board, play, ms: msAtStart + ms } } });
    showEarlyNotice(view.notice);
  }

  /** @param {TimedEvent} event */
  #enqueue(event) {
    this.#queued.set(event, this.#queued.get(event) ?? sourceElements(event, this.#table));
    this.#showQueue();
  }

  /** @param {TimedEvent} event @returns {boolean} Whether it was in the queue. */
  #dequeue(event) {
    for (const element of this.#queued.get(event) ?? []) setAttribute(element, "data-queued", null);
    const was = this.#queued.delete(event);
    this.#showQueue();
    return was;
  }

  #showQueue() {
    for (const element of Array.from(this.#queued.values()).flat()) setAttribute(element, "data-queued", true);
    showQueuedInput(this.#queued.size);
  }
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
