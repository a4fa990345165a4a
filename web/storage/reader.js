// Reads entries for Python: those that it asks for, and those that another tab may have changed.

/** @import {Send, StoredEntriesEvent} from "../types.js" */
/** @import {Backlog} from "./backlog.js" */
/** @import {Entries, Query} from "./keys.js" */
import { BATCH_SIZE, CLOCKS, CONFLICTS, keyThatConflictIsAbout, matchesQuery } from "./keys.js";

const RETRY_MS = 2000;

/**
 * @typedef {object} Job One read, done in the background.
 * @property {Query} query
 * @property {boolean} [requested] Python has asked for it, and gets all of it. Otherwise it gets only what has changed.
 * @property {() => void} [onDone]
 */

export class Reader {
  /** @type {"before Python" | "idle" | "reading"} */
  #state = "before Python";
  /** The last text read or written under each key. It stands in for a disk that can't be read. @type {Map<string, string>} */
  #known = new Map();
  /** The prefixes that this Python has asked for. @type {Set<string>} */
  #requested = new Set();
  /** @type {Job[]} */
  #jobs = [];
  /** The reads that have failed, and wait to be tried again. @type {Query[]} */
  #failed = [];
  #read;
  #backlog;
  #listeners;

  /**
   * @param {(query: Query) => Promise<{found: Entries, last?: string}>} read
   * @param {Backlog} backlog
   * @param {{send: Send, onFailingChange: (failing: boolean) => void}} listeners
   */
  constructor(read, backlog, listeners) {
    this.#read = read;
    this.#backlog = backlog;
    this.#listeners = listeners;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  remember(key, text) {
    if (text === null) this.#known.delete(key);
    else this.#known.set(key, text);
  }

  /** What a new Python starts with, once `readNow({start: true})` is done. */
  entriesForNewPython() {
    this.#requested.clear();
    this.#jobs = this.#jobs.filter(({ requested }) => !requested);
    if (this.#state === "before Python") this.#state = "idle";
    setTimeout(() => this.#work()); // after the event that opens the page
    return Object.fromEntries([...this.#known].filter(([key]) => matchesQuery({ start: true }, key)));
  }

  /**
   * Read ahead of the background jobs, because an event is waiting.
   * @param {Query} query
   */
  async readNow(query) {
    for (const prefix of query.prefixes ?? []) this.#requested.add(prefix);
    const { event } = await this.#readForPython({ query, requested: true });
    return { ...event, loaded: query.prefixes ?? [] };
  }

  /** @param {string} prefix */
  request(prefix) {
    this.#requested.add(prefix);
    this.#add({ query: { batch: { prefix } }, requested: true });
  }

  /** @param {string[]} keys These may have changed on the disk. */
  recheck(keys) {
    for (let first = 0; first < keys.length; first += BATCH_SIZE) this.#add({ query: { keys: keys.slice(first, first + BATCH_SIZE) } });
  }

  /** Python passes over a conflict about a key that it is writing, so each is offered again. */
  recheckConflicts() {
    this.recheck([...this.#known.keys()].filter((key) => key.startsWith(CONFLICTS)));
  }

  /** For a page that has been asleep, and may have missed what other tabs said. The latest deals come first. */
  recheckEverything() {
    this.#add({ query: { start: true } });
    for (const prefix of [...this.#requested].reverse()) this.#add({ query: { batch: { prefix } } });
  }

  /** @returns {Promise<void>} Resolves once Python has been told of the keys given to `recheck` so far. */
  caughtUp() {
    return new Promise((onDone) => this.#add({ query: {}, onDone }));
  }

  /** @param {Job} job */
  #add(job) {
    // Single keys are another tab's moves, which should not wait behind a long history.
    const firstBatch = job.query.batch ? -1 : this.#jobs.findIndex(({ query }) => query.batch);
    this.#jobs.splice(firstBatch < 0 ? this.#jobs.length : firstBatch, 0, job);
    this.#work();
  }

  async #work() {
    if (this.#state !== "idle") return;
    this.#state = "reading";
    for (let job; (job = this.#jobs.shift()); ) {
      const { batch } = job.query;
      const { event, last } = await this.#readForPython(job);
      if (batch && last) this.#jobs.push({ ...job, query: { batch: { ...batch, after: last } } });
      const loaded = batch && !last && job.requested && this.#requested.has(batch.prefix) ? [batch.prefix] : [];
      if (loaded.length || Object.keys(event.stored).length) await this.#listeners.send({ ...event, loaded });
      job.onDone?.();
    }
    this.#state = "idle";
  }

  /**
   * @param {Job} job
   * @returns {Promise<{event: StoredEntriesEvent, last?: string}>}
   */
  async #readForPython({ query, requested }) {
    const answer = await this.#readDisk(query, Boolean(requested));
    const found = answer?.found ?? new Map();
    const unwritten = this.#backlog.texts;
    for (const key of query.keys ? [] : [...this.#known.keys(), ...unwritten.keys()]) {
      if (!found.has(key) && matchesQuery(query, key, answer?.last)) found.set(key, answer ? null : (this.#known.get(key) ?? null));
    }
    const conflicts = [...found.keys()].filter((key) => key.startsWith(CONFLICTS) && found.get(key) !== null);
    const inConflict = new Set(conflicts.flatMap((key) => [key, keyThatConflictIsAbout(key)]));
    /** @type {Record<string, string | null>[]} */
    const [stored, previous] = [Object.create(null), Object.create(null)];
    for (const [key, onDisk] of found) {
      const before = this.#known.get(key) ?? null;
      const text = unwritten.has(key) ? (unwritten.get(key) ?? null) : onDisk;
      const isNews = (text !== before || inConflict.has(key)) && !unwritten.has(key) && !key.startsWith(CLOCKS);
      if (!isNews && !(requested && matchesQuery(query, key, answer?.last))) continue;
      this.remember(key, text);
      // A write that is still to come will find the conflict for itself.
      if (!(key.startsWith(CONFLICTS) && unwritten.has(keyThatConflictIsAbout(key)))) [stored[key], previous[key]] = [text, before];
    }
    return { event: { type: "stored", stored, previous }, last: answer?.last };
  }

  /**
   * @param {Query} query
   * @param {boolean} isAwaited Python waits for it, so a disk that has just failed is not waited for again.
   */
  async #readDisk(query, isAwaited) {
    const answer = isAwaited && this.#failed.length ? null : await this.#read(query).catch(() => null);
    if (!answer && this.#failed.push(query) === 1) this.#retryUntilReadable();
    return answer;
  }

  async #retryUntilReadable() {
    this.#listeners.onFailingChange(true);
    do await new Promise((next) => setTimeout(next, RETRY_MS));
    while (!(await this.#read({}).catch(() => null)));
    this.#listeners.onFailingChange(false);
    for (const query of this.#failed.splice(0)) this.#add({ query });
  }
}
