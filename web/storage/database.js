// The saves in IndexedDB, as texts under keys that Python chooses.
//
// Each write names the text that it expects to replace. If another tab has stored something else
// meanwhile, the new text is stored beside it as a conflict, until Python has joined the two.

/** @import {Entries, Query, Write} from "./keys.js" */
import { BATCH_SIZE, CLOCKS, CONFLICTS, READ_ON_REQUEST, RESULTS, keyThatConflictIsAbout } from "./keys.js";
import { SITE_PREFIX } from "./previews.js";

const ENTRIES_STORE = "entries";
// Holds the text last taken from localStorage under each key, so that none is taken twice.
const MIGRATED_STORE = "taken";
// A transaction that takes longer than this is given up. The limit doubles each time, in case the
// disk is only slow, and a large write is allowed more.
const TIME_LIMIT_MS = 10_000;
const LONGEST_TIME_LIMIT_MS = 60_000;
const MS_PER_WRITE = 5;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let timeLimit = TIME_LIMIT_MS;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open(`${SITE_PREFIX}saves`);
  request.onupgradeneeded = () => [ENTRIES_STORE, MIGRATED_STORE].map((name) => request.result.createObjectStore(name));
  const database = await resultOf(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * Do all of the work or none of it. The promise always settles, even if the browser never answers.
 * @template T
 * @param {(entries: IDBObjectStore, migrated: IDBObjectStore) => Promise<T>} work
 * @param {{writeCount?: number, durability?: IDBTransactionDurability}} [options]
 * @returns {Promise<T>}
 */
async function transact(work, { writeCount = 0, durability = "strict" } = {}) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  let isOver = false;
  let timer = 0;
  const run = async () => {
    const database = await (connection ??= connect());
    if (isOver) throw new Error("IndexedDB opened too late");
    const own = (transaction = database.transaction([ENTRIES_STORE, MIGRATED_STORE], writeCount ? "readwrite" : "readonly", { durability }));
    const ended = new Promise((resolve, reject) => {
      own.oncomplete = resolve;
      own.onabort = () => reject(own.error);
    });
    return (await Promise.all([work(own.objectStore(ENTRIES_STORE), own.objectStore(MIGRATED_STORE)), ended]))[0];
  };
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => {
    timer = window.setTimeout(() => {
      timeLimit = Math.min(2 * timeLimit, LONGEST_TIME_LIMIT_MS);
      reject(new Error("IndexedDB does not answer"));
    }, timeLimit + MS_PER_WRITE * writeCount);
  });
  try {
    const result = await Promise.race([run(), tooLate]);
    timeLimit = TIME_LIMIT_MS;
    return result;
  } catch (error) {
    connection = null; // Safari drops connections without saying so; the next try opens another
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}

/** @param {string} prefix @param {string} [after] */
const keysUnder = (prefix, after = prefix) => IDBKeyRange.bound(after, `${prefix}\uffff`, true);

/** The ranges before, between and after the kinds of entry that are read only on request. */
function keyRangesReadAtStart() {
  const ends = ["", ...READ_ON_REQUEST.flatMap((prefix) => [prefix, `${prefix}\uffff`]), "\uffff"];
  return ends.flatMap((lower, index) => (index % 2 ? [] : [IDBKeyRange.bound(lower, ends[index + 1])]));
}

/**
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} range
 * @param {number} [limit]
 * @returns {Promise<[string, string][]>}
 */
async function readRange(store, range, limit) {
  const [keys, texts] = await Promise.all([resultOf(store.getAllKeys(range, limit)), resultOf(store.getAll(range, limit))]);
  return keys.map((key, i) => [String(key), String(texts[i])]);
}

/**
 * @param {IDBObjectStore} store
 * @param {string[]} keys
 * @returns {Promise<Entries>}
 */
async function readKeys(store, keys) {
  const texts = await Promise.all(keys.map((key) => resultOf(store.get(key))));
  return new Map(keys.map((key, i) => [key, texts[i] === undefined ? null : String(texts[i])]));
}

/**
 * Every conflict comes too, with the entry that it is about.
 * @param {Query} query
 * @returns {Promise<{found: Entries, last?: string}>} `last` is set if the batch has more after it.
 */
export function read({ start, keys = [], prefixes = [], batch }) {
  return transact(async (entries) => {
    const ranges = [...(start ? keyRangesReadAtStart() : []), ...prefixes.map((prefix) => keysUnder(prefix))];
    const [batched, conflicts, ...others] = await Promise.all([
      batch ? readRange(entries, keysUnder(batch.prefix, batch.after), BATCH_SIZE) : [],
      readRange(entries, keysUnder(CONFLICTS)),
      ...ranges.map((range) => readRange(entries, range)),
    ]);
    const listed = new Map([...others.flat(), ...batched, ...conflicts]);
    const wanted = [...keys, ...conflicts.map(([key]) => keyThatConflictIsAbout(key))];
    const found = new Map([...listed, ...(await readKeys(entries, wanted.filter((key) => !listed.has(key))))]);
    return { found, last: batched[BATCH_SIZE - 1]?.[0] };
  });
}

/**
 * @param {Write[]} writes
 * @returns {Promise<string[]>} Once all is on the disk: the keys that held something unexpected.
 */
export async function write(writes) {
  // The clock alone is not worth waking a disk for.
  const durability = writes.every(({ key }) => key.startsWith(CLOCKS)) ? "relaxed" : "strict";
  return writes.length ? transact((entries) => put(entries, writes, true), { writeCount: writes.length, durability }) : [];
}

/** @param {Map<string, string>} texts The entries that save version 1 has left in localStorage. */
export function copyFromLocalStorage(texts) {
  /** @type {(entries: IDBObjectStore, migrated: IDBObjectStore) => Promise<void>} */
  const work = async (entries, migrated) => {
    const before = await readKeys(migrated, [...texts.keys()]);
    const writes = Array.from(texts, ([key, text]) => ({ key, text, over: before.get(key) ?? null }));
    const fresh = writes.filter(({ text, over }) => text !== over);
    // A result only ever improves, so taking one twice does no harm.
    for (const { key, text } of fresh) if (!key.startsWith(RESULTS)) migrated.put(text, key);
    // After a crash localStorage can hold an older text than was taken, so none replaces another.
    await put(entries, fresh, false);
  };
  return transact(work, { writeCount: texts.size });
}

/**
 * @param {IDBObjectStore} entries
 * @param {Write[]} writes
 * @param {boolean} mayReplace
 */
async function put(entries, writes, mayReplace) {
  const keys = writes.map(({ key }) => key);
  const [stored, allConflicts] = await Promise.all([readKeys(entries, keys), readRange(entries, keysUnder(CONFLICTS))]);
  const conflicts = allConflicts.filter(([key]) => !stored.has(key));
  const unexpected = [];
  for (const { key, text, over } of writes) {
    const found = stored.get(key);
    if (found === text) continue;
    if (found === null || (mayReplace && found === over) || key.startsWith(CLOCKS)) {
      if (text === null) entries.delete(key);
      else entries.put(text, key);
      continue;
    }
    unexpected.push(key);
    if (text === null) continue;
    // A tab that has not yet heard of a conflict plays on. Its later writes replace its earlier one.
    const earlier = conflicts.find(([each, conflict]) => keyThatConflictIsAbout(each) === key && parseOrNull(conflict)?.text === over);
    const conflictKey = earlier?.[0] ?? `${CONFLICTS}${Math.random().toString(36).slice(2)}/${key}`;
    entries.put(JSON.stringify({ text, over: earlier ? parseOrNull(earlier[1]).over : over }), conflictKey);
  }
  return unexpected;
}

/** @param {string | null} text @returns {any} */
export function parseOrNull(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
