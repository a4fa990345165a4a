// Stores what must be kept from each reply: the saves, the next visit's first screen, and the running clock.

/** @import {Recording, Reply, Send} from "../types.js" */
/** @import {Saves} from "./saves.js" */
import { page } from "../page-data.js";
import { flushPreviews, LANGUAGE, storePreview, storedPreview } from "./previews.js";

const CLOCK_SAVE_MS = 2000;
// Firefox asks the player whether storage may persist, and it should not ask on every visit.
const PERSIST_PROMPT_INTERVAL_MS = 7 * 24 * 3600 * 1000;

export class ReplyStorage {
  /** @type {Reply | null} */
  #reply = null;
  #replyTime = 0;
  #clockTimer = 0;
  #askedToPersist = false;
  #saves;
  #report;

  /**
   * @param {Saves} saves
   * @param {Send} report
   */
  constructor(saves, report) {
    this.#report = report;
    this.#saves = saves;
    // On phones a hidden page is often ended with no `pagehide`.
    const leave = () => {
      this.#storeClock();
      this.#saves.leaveRescueNote();
      flushPreviews();
    };
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => document.hidden && leave());
  }

  /** The fields of the `open` event that are about storage. */
  openEventFields() {
    this.#askedToPersist = false;
    const installed = matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone === true);
    return { ...this.#saves.openEventFields(), installed, crossOrigin: isInAnotherOrigin() };
  }

  /** @param {Reply} reply */
  store(reply) {
    this.#saves.applyReply(reply);
    const { view } = reply;
    [this.#reply, this.#replyTime] = [reply, performance.now()];
    this.#storeBoard(reply, view.board.ms);
    storePreview("settings", reply.recordingKey.settings);
    storePreview("look", view.savedAppearance);
    storePreview("firm", Object.fromEntries(view.lockedAppearance.map((name) => [name, true])));
    storePreview("keys", { live: view.keys });
    clearInterval(this.#clockTimer);
    if (view.clockRuns) this.#clockTimer = window.setInterval(() => this.#storeClock(), CLOCK_SAVE_MS);
    if (reply.wantsPersistence && !this.#askedToPersist) {
      this.#askedToPersist = true;
      persist()
        .catch(() => false)
        .then((granted) => this.#report({ type: "persistence", granted }));
    }
  }

  /** @param {Recording} recording */
  storeRecording(recording) {
    storePreview(`replies-${recording.replies.view.board.game}`, { ...recording, release: page.release, language: LANGUAGE });
    flushPreviews(); // a hidden page may get no more timers
  }

  #storeClock() {
    const reply = this.#reply;
    if (!reply?.view.clockRuns) return;
    const { board } = reply.view;
    const ms = board.ms + performance.now() - this.#replyTime;
    this.#saves.storeClock(board.play, ms);
    this.#storeBoard(reply, Math.floor(ms));
  }

  /**
   * @param {Reply} reply
   * @param {number} ms
   */
  #storeBoard({ view: { board, isPlayersBoard }, recordingKey }, ms) {
    // While saving fails, the stored board would show moves that the save doesn't have.
    if (!isPlayersBoard || this.#saves.state === "failing") return;
    // Only a reload comes back to a shared game, so its board must not replace the player's own.
    storePreview(board.sharedLabel ? "shared" : board.game, { ...board, ms, language: LANGUAGE, recordingKey });
  }
}

/** Ask the browser never to drop this site's storage. */
async function persist() {
  if (await navigator.storage.persisted()) return true;
  if (Date.now() - storedPreview("asked") < PERSIST_PROMPT_INTERVAL_MS) return false;
  storePreview("asked", Date.now());
  return navigator.storage.persist();
}

function isInAnotherOrigin() {
  // eslint-disable-next-line compat/compat -- only WebKit's answer matters
  return Array.from(location.ancestorOrigins ?? []).some((origin) => origin !== location.origin);
}
