// Answers the first moves before Python has started. Python has played the possible inputs
// beforehand and recorded its replies, and this class looks them up.

/** @import {AppEvent, RecordedReplies, Reply} from "../types.js" */

/** @typedef {Pick<Reply, "view"> & Partial<Pick<Reply, "spoken" | "sound" | "refused">>} Answer */

export class RecordedReplyLookup {
  #state = 0;
  #last = { number: -1, at: 0 };
  /** How the view on screen differs from its state's usual one, as it does after a refusal. @type {unknown} */
  #changes = {};
  #recording;

  /** @param {RecordedReplies} recording */
  constructor(recording) {
    this.#recording = { ...recording, eventKeys: recording.events.map(eventKey) };
  }

  /**
   * @param {AppEvent & {at: number}} event
   * @returns {Answer | "nothing" | undefined} "nothing" if the event has no effect, and undefined if it was not recorded.
   */
  answer(event) {
    const { view, eventKeys, states, extras, repeatPause } = this.#recording;
    const { answers } = states[this.#state];
    // A key is recorded together with the focused card only if that changes its reply.
    const forms = "key" in event ? [event, { ...event, pile: false, index: false, card: false }] : [event];
    const number = forms.map((form) => eventKeys.indexOf(eventKey(form))).find((each) => answers[each]) ?? -1;
    if (!answers[number]) return undefined;
    const [state, extra] = [answers[number][0], extras[answers[number][1]]];
    const isHurried = number === this.#last.number && Math.abs(event.at - this.#last.at) < repeatPause;
    this.#last = { number, at: event.at };
    if (isHurried || (state === this.#state && !Object.keys(extra).length)) return "nothing";
    if (state !== this.#state || extra.changes) this.#changes = extra.changes ?? {};
    this.#state = state;
    return { ...extra, view: applyChanges(applyChanges(view, states[state].changes), this.#changes) };
  }
}

/** @param {Record<string, unknown>} event All the face-down cards of a pile share one key. */
function eventKey(event) {
  const ignored = ["at", "now", "today", event.card === "?" && "index"];
  const given = Object.entries(event).filter(([name, value]) => value !== undefined && value !== false && !ignored.includes(name));
  return given.sort().join(" ");
}

/**
 * @param {any} old
 * @param {any} changes Either `[newValue]`, or an object that holds the changes of each part that differs.
 * @returns {any}
 */
function applyChanges(old, changes) {
  if (Array.isArray(changes)) return changes[0];
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const name of Object.keys(changes)) copy[name] = applyChanges(old[name], changes[name]);
  return copy;
}
