// The writes that are on their way to the disk. A page that is closing can't wait for IndexedDB, so
// it leaves them in localStorage as a rescue note, which any other page of the site carries out.

/** @import {Write} from "./keys.js" */
import { parseOrNull } from "./database.js";
import { SITE_URL, keysUnder, localStore } from "./previews.js";

const RESCUE_NOTE_PREFIX = `diavolo-unwritten:${SITE_URL.pathname}:`;

/**
 * @typedef {object} Batch The writes of one transaction.
 * @property {Map<string, Write>} writes
 * @property {boolean} sealed Later writes may no longer join it.
 * @property {boolean} inherited Another page left it.
 */

export class Backlog {
  /** @type {Batch[]} */
  #batches = [];
  /** The keys of the rescue notes whose writes are all among the batches. @type {Set<string>} */
  #notes = new Set();

  /** @param {() => void} onInherit Called when another page leaves a note later. */
  constructor(onInherit) {
    for (const note of keysUnder(RESCUE_NOTE_PREFIX)) this.#takeNote(note, localStore?.getItem(note) ?? null);
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(RESCUE_NOTE_PREFIX) || newValue === null) return;
      this.#takeNote(key, newValue);
      onInherit();
    });
  }

  /** @param {Write} write It replaces an earlier one to the same key that is still waiting. */
  add(write) {
    if (this.#batches.at(-1)?.sealed !== false) {
      this.#batches.push({ writes: new Map(), sealed: false, inherited: false });
    }
    const { writes } = this.#batches[this.#batches.length - 1];
    writes.set(write.key, { ...write, over: (writes.get(write.key) ?? write).over });
  }

  /**
   * @param {unknown} batches What `batches` was on another page.
   * @returns {boolean} False if they are damaged.
   */
  inherit(batches) {
    if (!Array.isArray(batches) || !batches.every((batch) => Array.isArray(batch) && batch.every(isWrite))) return false;
    for (const batch of /** @type {Write[][]} */ (batches)) {
      this.#batches.push({ writes: new Map(batch.map((write) => [write.key, write])), sealed: true, inherited: true });
    }
    return true;
  }

  get batches() {
    return this.#batches.map(({ writes }) => [...writes.values()]);
  }

  /** The text that each key will have. */
  get texts() {
    return new Map(this.batches.flat().map(({ key, text }) => [key, text]));
  }

  /** The oldest batch. It stays until `removeOldest` is called. @returns {Batch | undefined} */
  sealOldest() {
    if (this.#batches.length) this.#batches[0].sealed = true;
    return this.#batches[0];
  }

  removeOldest() {
    this.#batches.shift();
    if (!this.#batches.length) this.#removeNotes();
  }

  leaveRescueNote() {
    // Two hidden pages would pass inherited writes back and forth, and those have a note already.
    if (this.#batches.every(({ inherited }) => inherited)) return;
    const note = RESCUE_NOTE_PREFIX + Math.random().toString(36).slice(2);
    try {
      localStore?.setItem(note, JSON.stringify(this.batches));
    } catch {
      return; // there is no room here either
    }
    this.#removeNotes();
    this.#notes.add(note);
  }

  /**
   * @param {string} note
   * @param {string | null} text
   */
  #takeNote(note, text) {
    if (this.inherit(parseOrNull(text))) this.#notes.add(note);
  }

  #removeNotes() {
    for (const note of this.#notes) localStore?.removeItem(note);
    this.#notes.clear();
  }
}

/** @param {any} write */
function isWrite(write) {
  return typeof write?.key === "string" && [write.text, write.over].every((text) => text === null || typeof text === "string");
}
