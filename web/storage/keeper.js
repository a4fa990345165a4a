// All that the page keeps of a reply: the saves, the next visit's first screen, and the running clock.

/** @import {Reply, Send, View} from "../types.js" */
/** @import {Saves} from "./saves.js" */
import { flushPreviews, LANGUAGE, storePreview, storedPreview } from "./previews.js";

const CLOCK_MS = 2000;
// Firefox puts the question to the player, who should not meet it on every visit.
const ASK_AGAIN_MS = 7 * 24 * 3600 * 1000;

export class Keeper {
  /** @type {View | null} */
  #view = null;
  #since = 0;
  #ticking = 0;
  #asked = false;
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
      this.#keepClock();
      this.#saves.leaveRescueNote();
      flushPreviews();
    };
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => document.hidden && leave());
  }

  /** What the opening event says of storage. */
  opening() {
    this.#asked = false;
    const installed = matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone === true);
    return { ...this.#saves.opening(), installed, foreign: isInAnotherOrigin() };
  }

  /** @param {Reply} reply */
  keep(reply) {
    this.#saves.carryOut(reply);
    const { view } = reply;
    [this.#view, this.#since] = [view, performance.now()];
    this.#keepPreview(view, view.board.ms);
    storePreview("look", view.ownLook);
    storePreview("firm", Object.fromEntries(view.firmLooks.map((name) => [name, true])));
    storePreview("keys", { live: view.keys });
    clearInterval(this.#ticking);
    if (view.clockRuns) this.#ticking = window.setInterval(() => this.#keepClock(), CLOCK_MS);
    if (reply.wantsPersistence && !this.#asked) {
      this.#asked = true;
      persist()
        .catch(() => false)
        .then((granted) => this.#report({ type: "persistence", granted }));
    }
  }

  #keepClock() {
    const view = this.#view;
    if (!view?.clockRuns) return;
    const ms = view.board.ms + performance.now() - this.#since;
    this.#saves.storeClock(view.board.play, ms);
    this.#keepPreview(view, Math.floor(ms));
  }

  /**
   * @param {View} view
   * @param {number} ms
   */
  #keepPreview({ board, ownBoard }, ms) {
    // A preview must not run ahead of the save.
    if (!ownBoard || this.#saves.state === "failing") return;
    // Only a reload comes back to a shared game, so its board must not replace the player's own.
    storePreview(board.sharedLabel ? "shared" : board.game, { ...board, ms, language: LANGUAGE });
  }
}

/** Ask the browser never to drop this site's storage. */
async function persist() {
  if (await navigator.storage.persisted()) return true;
  if (Date.now() - storedPreview("asked") < ASK_AGAIN_MS) return false;
  storePreview("asked", Date.now());
  return navigator.storage.persist();
}

function isInAnotherOrigin() {
  // eslint-disable-next-line compat/compat -- only WebKit's answer matters
  return Array.from(location.ancestorOrigins ?? []).some((origin) => origin !== location.origin);
}
