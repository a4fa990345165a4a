// Keeps Python and the disk in step. It writes what Python asks it to, and tells Python what is
// stored. Reading and writing go on separately, so that a read that hangs can't hold up a move.

/** @import {AtomicWrites, Reply, Send} from "../types.js" */
/** @import {Write} from "./keys.js" */
import { Backlog } from "./backlog.js";
import * as database from "./database.js";
import { leaveHandover, takeHandover } from "./handover.js";
import { CLOCKS } from "./keys.js";
import * as memoryDatabase from "./memory-database.js";
import { SITE_PREFIX, localStore } from "./previews.js";
import { Reader } from "./reader.js";
import { moveVersion1Saves } from "./version-1.js";
import { Writer } from "./writer.js";

export class Saves {
  /** What is going wrong with the disk. @type {Set<"reading" | "writing">} */
  #failures = new Set();
  /** The batches of an import that have arrived so far. @type {Write[]} */
  #collectedImportWrites = [];
  #backlog = new Backlog(() => this.#writer.writeBacklog());
  #otherTabs = localStore && new BroadcastChannel(`${SITE_PREFIX}saves`);
  #reader;
  #writer;
  #send;

  /** @param {Send} send */
  constructor(send) {
    const disk = localStore ? database : memoryDatabase;
    this.#send = send;
    this.#reader = new Reader(disk.read, this.#backlog, { send, onFailingChange: (failing) => this.#setFailing("reading", failing) });
    this.#writer = new Writer(disk.write, this.#backlog, {
      onWritten: (keys, newsForPython) => this.#afterWrite(keys, newsForPython),
      onFailingChange: (failing) => this.#setFailing("writing", failing),
    });
    this.#backlog.inherit(takeHandover());
    /** Resolves once `openEventFields` has what Python needs to start. */
    this.ready = this.#start();
    this.#otherTabs?.addEventListener("message", ({ data }) => this.#reader.recheck(data));
    document.addEventListener("visibilitychange", () => document.hidden || this.#reader.recheckEverything());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#reader.recheckEverything());
  }

  /** @returns {"memory only" | "working" | "failing"} */
  get state() {
    if (!localStore) return "memory only";
    return this.#failures.size ? "failing" : "working";
  }

  /** What the event that opens the page says about storage. */
  openEventFields() {
    this.#collectedImportWrites = [];
    return { stored: this.#reader.entriesForNewPython(), storage: this.state !== "memory only", failing: this.state === "failing" };
  }

  /** @param {string[]} prefixes Python can't answer an event until it has the entries under these. */
  readFirst(prefixes) {
    return this.#reader.readNow({ prefixes });
  }

  /** @param {Reply} reply */
  applyReply({ writes, expected, reads, atomicWrites }) {
    this.#write(asWrites(writes, expected));
    for (const prefix of reads) this.#reader.request(prefix);
    if (atomicWrites) this.#collectAtomicWrites(atomicWrites);
  }

  /**
   * @param {string} attemptId
   * @param {number} ms What the clock shows. The next Python to start puts it in the save.
   */
  storeClock(attemptId, ms) {
    this.#write([{ key: CLOCKS + attemptId, text: String(Math.floor(ms)), over: null }]);
  }

  /** The page is hidden or closing, and may never run again. */
  leaveRescueNote() {
    this.#backlog.leaveRescueNote();
  }

  /** The page is about to be replaced by one in another language, which must get what isn't stored. */
  handOver() {
    if (this.state === "memory only") leaveHandover([memoryDatabase.everything(), ...this.#backlog.batches]);
    if (this.state === "failing") leaveHandover(this.#backlog.batches);
  }

  async #start() {
    this.#writer.writeBacklog();
    const unmoved = await moveVersion1Saves();
    await this.#reader.readNow({ start: true });
    // With no room to move them, they are offered as writes, and tried again until there is room.
    this.#backlog.inherit(unmoved.size ? [Array.from(unmoved, ([key, text]) => ({ key, text, over: null }))] : []);
    for (const [key, text] of unmoved) this.#reader.remember(key, text);
  }

  /** @param {Write[]} writes */
  #write(writes) {
    if (!writes.length) return;
    for (const write of writes) {
      this.#reader.remember(write.key, write.text);
      this.#backlog.add(write);
    }
    this.#writer.writeBacklog();
    if (document.hidden && !writes.every(({ key }) => key.startsWith(CLOCKS))) this.leaveRescueNote();
  }

  /**
   * @param {string[]} keys
   * @param {string[]} newsForPython
   */
  #afterWrite(keys, newsForPython) {
    const changed = keys.filter((key) => !key.startsWith(CLOCKS));
    if (changed.length) this.#otherTabs?.postMessage(changed);
    this.#reader.recheck(newsForPython);
    this.#reader.recheckConflicts();
  }

  /** @param {AtomicWrites} batch */
  async #collectAtomicWrites({ writes, expected, last }) {
    this.#collectedImportWrites.push(...asWrites(writes, expected));
    if (!last) return;
    const ok = await this.#writer.writeAtomically(this.#collectedImportWrites.splice(0));
    await this.#reader.caughtUp();
    this.#send({ type: "atomic-writes-done", ok });
  }

  /**
   * @param {"reading" | "writing"} what
   * @param {boolean} failing
   */
  #setFailing(what, failing) {
    const before = this.state;
    if (failing) this.#failures.add(what);
    else this.#failures.delete(what);
    if (this.state !== before) this.#send({ type: "saving", failing });
  }
}

/**
 * @param {Reply["writes"]} texts
 * @param {Reply["expected"]} expected
 */
function asWrites(texts, expected) {
  return Object.entries(texts).map(([key, text]) => ({ key, text, over: expected[key] ?? null }));
}
