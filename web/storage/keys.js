// The little that the page knows about the keys of the saves. `py/diavolo/app/saves/entries.py`
// defines them all.

/** @typedef {{key: string, text: string | null, over: string | null}} Write `over` is the text that it expects to replace. */
/** @typedef {Map<string, string | null>} Entries Null stands for a key that holds nothing. */
/**
 * @typedef {object} Query
 * @property {boolean} [start] Everything that Python gets at its start.
 * @property {string[]} [keys]
 * @property {string[]} [prefixes] Everything under each of these.
 * @property {{prefix: string, after?: string}} [batch] One batch of what is under a prefix.
 */

export const RESULTS = "result/";
export const CONFLICTS = "rival/";
export const CLOCKS = "clock/";
/** A long history has many of these, so they are read only when Python asks. In alphabetical order. */
export const READ_ON_REQUEST = ["attempt/", "deal/", RESULTS];
/** How many entries go to Python in one event, so that a move never waits long behind them. */
export const BATCH_SIZE = 250;

/** @param {string} conflictKey @returns {string} The key that the conflict is about. */
export const keyThatConflictIsAbout = (conflictKey) => conflictKey.split("/").slice(2).join("/");

/**
 * @param {Query} query
 * @param {string} key
 * @param {string} [last] The last key of the query's batch, if more follow.
 */
export function matchesQuery({ start, keys, prefixes, batch }, key, last) {
  if (batch && key.startsWith(batch.prefix)) return key > (batch.after ?? "") && (!last || key <= last);
  if (start && !READ_ON_REQUEST.some((prefix) => key.startsWith(prefix))) return true;
  return Boolean(prefixes?.some((prefix) => key.startsWith(prefix)) || keys?.includes(key));
}
