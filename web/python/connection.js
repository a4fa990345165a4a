// The page's connection to Python. It stamps each event with the time, and sends one event at a
// time, so that it always knows which one a dead worker was busy with.

/** @import {AppEvent, ReadFirst, Recording, Reply} from "../types.js" */
import { superviseWorker } from "./supervisor.js";

/** @typedef {{event: AppEvent, done: () => void, isBeingHandled?: boolean}} QueuedEvent */
/**
 * @typedef {object} Page
 * @property {(eventDropped: boolean) => AppEvent} openEvent Makes the first event for each new Python.
 * @property {(prefixes: string[]) => Promise<AppEvent>} readFirst
 * @property {(reply: Reply) => void} onReply
 * @property {(recording: Recording) => void} onRecording
 */

// A tab that has just been hidden paints no frame.
const FRAME_TIMEOUT_MS = 100;
// These are meant for one Python only. The next one reads the disk for itself.
const NOT_RESENT_AFTER_RESTART = ["open", "stored", "tick", "import-entries"];

export class Connection {
  /** Waiting to be sent. @type {QueuedEvent[]} */
  #queue = [];
  /** Sent and not yet answered. @type {QueuedEvent | undefined} */
  #current;
  /** Replies that wait for a frame to be painted. @type {(() => void)[] | null} */
  #delayedReplies = null;
  #isReady = false;
  /** Whether the last Python died of an event. */
  #eventDropped = false;
  /** @type {Page | null} */
  #page = null;
  #worker;

  /** @param {{onProgress: (fraction: number, stage: string) => void, onFail: (kind: string, detail: string) => void}} boot */
  constructor({ onProgress, onFail }) {
    let restarting = false;
    this.#worker = superviseWorker({
      onProgress: (fraction, stage) => onProgress(fraction, restarting ? "restart" : stage),
      onReady: () => {
        this.#isReady = true;
        this.#open();
      },
      onReply: (reply, solicited) => this.#receive(reply, solicited),
      onHandling: () => {
        if (this.#current) this.#current.isBeingHandled = true;
      },
      onRestart: () => {
        restarting = true;
        this.#disconnect();
        onProgress(0, "restart");
      },
      onFail: (kind, detail) => {
        this.#disconnect();
        onFail(kind, detail);
      },
    });
  }

  /** @param {Page} page */
  attachPage(page) {
    this.#page = page;
    this.#open();
  }

  /** @param {AppEvent} event @returns {Promise<void>} Resolves once the reply has been applied. */
  send(event) {
    return new Promise((done) => {
      this.#queue.push({ event: withTime(event), done });
      this.#sendNext();
    });
  }

  /** Delay replies by one frame, so that the pressed card is painted before the move is drawn. */
  delayRepliesOneFrame() {
    if (this.#delayedReplies) return;
    const waiting = (this.#delayedReplies = /** @type {(() => void)[]} */ ([]));
    const deliverAll = () => {
      if (this.#delayedReplies === waiting) this.#delayedReplies = null;
      for (const deliver of waiting.splice(0)) deliver();
    };
    requestAnimationFrame(() => setTimeout(deliverAll));
    setTimeout(deliverAll, FRAME_TIMEOUT_MS);
  }

  get ready() {
    return this.#isReady;
  }

  retry() {
    this.#worker.retry();
  }

  #sendNext() {
    if (!this.#isReady || !this.#page || this.#current) return;
    this.#current = this.#queue.shift();
    if (this.#current) this.#worker.send(this.#current.event);
  }

  /**
   * @param {Reply | ReadFirst | Recording} reply
   * @param {boolean} solicited
   */
  async #receive(reply, solicited) {
    if ("replies" in reply) return this.#page?.onRecording(reply);
    const answered = solicited ? this.#current : undefined;
    if ("readFirst" in reply) {
      if (answered) answered.isBeingHandled = false;
      const entries = await this.#page?.readFirst(reply.readFirst);
      if (entries && answered === this.#current) this.#worker.send(entries);
      return;
    }
    if (answered) this.#current = undefined;
    this.#sendNext();
    const deliver = () => {
      this.#page?.onReply(reply);
      answered?.done();
    };
    if (this.#delayedReplies) this.#delayedReplies.push(deliver);
    else deliver();
  }

  #open() {
    if (!this.#isReady || !this.#page) return;
    this.#queue.unshift({ event: withTime(this.#page.openEvent(this.#eventDropped)), done: () => {} });
    this.#eventDropped = false;
    this.#sendNext();
  }

  /** An event that the worker died handling could kill the next one too, so it is not sent again. */
  #disconnect() {
    const [unanswered, waiting] = [this.#current, this.#queue.splice(0)];
    [this.#isReady, this.#current] = [false, undefined];
    if (unanswered?.isBeingHandled) {
      this.#eventDropped = !NOT_RESENT_AFTER_RESTART.includes(unanswered.event.type);
      unanswered.done();
    } else if (unanswered) {
      waiting.unshift(unanswered);
    }
    for (const each of waiting) {
      if (NOT_RESENT_AFTER_RESTART.includes(each.event.type)) each.done();
      else this.#queue.push(each);
    }
  }
}

/** @param {AppEvent} event */
export function withTime(event) {
  const now = new Date();
  const localStore = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const today = localStore.toISOString().slice(0, 10);
  return { at: Math.round(performance.now()), ...event, now: now.getTime(), today };
}
