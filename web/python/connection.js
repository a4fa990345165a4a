// The page's connection to Python. It stamps each event with the time, and sends one event at a
// time, so that it always knows which one a dead worker was busy with.

/** @import {AppEvent, ReadFirst, Reply} from "../types.js" */
import { superviseWorker } from "./supervisor.js";

/** @typedef {{event: AppEvent, done: () => void, isBeingHandled?: boolean}} QueuedEvent */
/**
 * @typedef {object} Page
 * @property {(dropped: boolean) => AppEvent} opening Makes the first event for each new Python.
 * @property {(prefixes: string[]) => Promise<AppEvent>} readFirst
 * @property {(reply: Reply) => void} onReply
 */

// A tab that has just been hidden paints no frame.
const NO_FRAME_MS = 100;
// These are meant for one Python only. The next one reads the disk for itself.
const FOR_ONE_PYTHON = ["open", "stored", "tick", "import-entries"];

export class Connection {
  /** Waiting to be sent. @type {QueuedEvent[]} */
  #queue = [];
  /** Sent and not yet answered. @type {QueuedEvent | undefined} */
  #current;
  /** Replies that wait for a frame to be painted. @type {(() => void)[] | null} */
  #behindFrame = null;
  #ready = false;
  #givenUp = false;
  /** Whether the last Python died of an event. */
  #dropped = false;
  /** @type {Page | null} */
  #page = null;
  #worker;
  #onFail;

  /** @param {{onProgress: (fraction: number, stage: string) => void, onFail: (kind: string, detail: string) => void}} boot */
  constructor({ onProgress, onFail }) {
    this.#onFail = onFail;
    let restarting = false;
    this.#worker = superviseWorker({
      onProgress: (fraction, stage) => {
        if (!this.#givenUp) onProgress(fraction, restarting ? "restart" : stage);
      },
      onReady: () => {
        this.#ready = true;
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
  attend(page) {
    this.#page = page;
    this.#open();
  }

  /** @param {AppEvent} event @returns {Promise<void>} Resolves once the reply has been carried out. */
  send(event) {
    return new Promise((done) => {
      this.#queue.push({ event: stamped(event), done });
      this.#sendNext();
    });
  }

  /** Keep replies back for one frame, so that drawing a move can't delay the sign of its press. */
  paintFirst() {
    if (this.#behindFrame) return;
    const waiting = (this.#behindFrame = /** @type {(() => void)[]} */ ([]));
    const goOn = () => {
      if (this.#behindFrame === waiting) this.#behindFrame = null;
      for (const deliver of waiting.splice(0)) deliver();
    };
    requestAnimationFrame(() => setTimeout(goOn));
    setTimeout(goOn, NO_FRAME_MS);
  }

  get ready() {
    return this.#ready;
  }

  retry() {
    this.#worker.retry();
  }

  /**
   * @param {string} kind
   * @param {string} detail
   */
  giveUp(kind, detail) {
    this.#givenUp = true;
    this.#onFail(kind, detail);
  }

  #sendNext() {
    if (!this.#ready || !this.#page || this.#current) return;
    this.#current = this.#queue.shift();
    if (this.#current) this.#worker.send(this.#current.event);
  }

  /**
   * @param {Reply | ReadFirst} reply
   * @param {boolean} solicited
   */
  async #receive(reply, solicited) {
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
    if (this.#behindFrame) this.#behindFrame.push(deliver);
    else deliver();
  }

  #open() {
    if (!this.#ready || !this.#page) return;
    this.#queue.unshift({ event: stamped(this.#page.opening(this.#dropped)), done: () => {} });
    this.#dropped = false;
    this.#sendNext();
  }

  /** An event that the worker died handling could kill the next one too, so it is not sent again. */
  #disconnect() {
    const [unanswered, waiting] = [this.#current, this.#queue.splice(0)];
    [this.#ready, this.#current] = [false, undefined];
    if (unanswered?.isBeingHandled) {
      this.#dropped = !FOR_ONE_PYTHON.includes(unanswered.event.type);
      unanswered.done();
    } else if (unanswered) {
      waiting.unshift(unanswered);
    }
    for (const each of waiting) {
      if (FOR_ONE_PYTHON.includes(each.event.type)) each.done();
      else this.#queue.push(each);
    }
  }
}

/** @param {AppEvent} event */
export function stamped(event) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const today = local.toISOString().slice(0, 10);
  return { at: Math.round(performance.now()), ...event, now: now.getTime(), today };
}
