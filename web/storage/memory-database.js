// Stands in for IndexedDB where the browser allows no storage. The saves then last as long as the page.

/** @import {Entries, Query, Write} from "./keys.js" */
import { BATCH_SIZE, matchesQuery } from "./keys.js";

/** @type {Map<string, string>} */
const entries = new Map();

/** @param {Query} query @returns {Promise<{found: Entries, last?: string}>} */
export async function read(query) {
  const keys = (query.keys ?? [...entries.keys()].filter((key) => matchesQuery(query, key))).sort();
  const sent = query.batch ? keys.slice(0, BATCH_SIZE) : keys;
  return { found: new Map(sent.map((key) => [key, entries.get(key) ?? null])), last: sent.length < keys.length ? sent.at(-1) : undefined };
}

/** @param {Write[]} writes @returns {Promise<string[]>} No other tab writes here, so nothing is unexpected. */
export async function write(writes) {
  for (const { key, text } of writes) {
    if (text === null) entries.delete(key);
    else entries.set(key, text);
  }
  return [];
}

/** @returns {Write[]} */
export function everything() {
  return Array.from(entries, ([key, text]) => ({ key, text, over: null }));
}
