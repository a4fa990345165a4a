// Answers the first moves before Python has started. Python has played the possible inputs
// beforehand and recorded its replies, and this class looks them up.

/** @import {AppEvent, RecordedReplies, Reply, View} from "../types.js" */

/** @typedef {Pick<Reply, "view"> & Partial<Pick<Reply, "spoken" | "sound" | "refused">>} Answer */

export class RecordedReplyLookup {
  #state = 0;
  /** When each event was last made, by its number. @type {Map<number, number>} */
  #lastEventTimes = new Map();
  /** What the last answer added to its state's view. @type {Partial<View> | undefined} */
  #extraView;
  #eventNumbers;
  #recording;

  /** @param {RecordedReplies} recording */
  constructor(recording) {
    this.#recording = recording;
    this.#eventNumbers = new Map(recording.events.map((event, number) => [eventKey(event), number]));
  }

  get view() {
    return this.#viewOf(this.#state);
  }

  /**
   * @param {AppEvent & {at: number}} event
   * @returns {Answer & {event: AppEvent} | "nothing" | undefined} `event` is the event in its
   *   recorded form. The result is "nothing" if the event has no effect, and undefined if it was not recorded.
   */
  answer(event) {
    const { events, states, extras, pauses } = this.#recording;
    const state = states[this.#state];
    // A key is recorded together with the focused card, or with a refusal on screen, only if that changes its reply.
    const afterRefusal = Boolean(this.#extraView?.notice);
    const variants = event.type === "key" ? [{ afterRefusal }, {}, { ...NO_FOCUSED_CARD, afterRefusal }, NO_FOCUSED_CARD] : [{}];
    const number = variants
      .map((variant) => this.#eventNumbers.get(eventKey({ ...event, ...variant })) ?? -1)
      .find((each) => state.next[each] >= 0);
    if (number === undefined) return undefined;
    const pause = event.at - (this.#lastEventTimes.get(number) ?? -Infinity);
    this.#lastEventTimes.set(number, event.at);
    if (pause >= 0 && pause < (pauses[number] ?? 0)) return "nothing";
    const extra = /** @type {Partial<Answer>} */ (extras[state.extra[number]]);
    const stays = state.next[number] === this.#state && !events[number].afterRefusal;
    if (stays && !Object.keys(extra).length) return "nothing";
    if (!stays || extra.view) this.#extraView = extra.view;
    this.#state = state.next[number];
    const recordedEvent = /** @type {AppEvent} */ ({ ...events[number], at: event.at });
    return { ...extra, view: { ...this.view, ...this.#extraView }, event: recordedEvent };
  }

  /** @param {number} number @returns {View} */
  #viewOf(number) {
    const { parent, changes } = this.#recording.states[number];
    return number ? applyChanges(this.#viewOf(parent), changes) : this.#recording.view;
  }
}

const NO_FOCUSED_CARD = { pile: undefined, index: undefined, card: undefined };

/** @param {Record<string, unknown>} event All the face-down cards of a pile share one key. */
function eventKey(event) {
  const ignored = ["at", "now", "today", event.card === "?" && "index"];
  const given = Object.entries(event).filter(
    ([name, value]) => value !== undefined && value !== false && !ignored.includes(name),
  );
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
