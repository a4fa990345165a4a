// What the player sees while Python starts: real progress, or what went wrong and Retry.

/** @import {Notice} from "../types.js" */
import { byId, set, write } from "../dom.js";
import { page } from "../page-data.js";

const root = document.documentElement;
const panel = byId("boot");
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
const { words } = page;
const MOST_PIPS = 9;
let downloading = true;

/** @type {Record<string, string>} */
const STAGES = {
  download: words.stage_download,
  python: words.stage_python,
  install: words.stage_install,
  restart: words.stage_restart,
};
/** @type {Record<string, string>} */
const FAILURES = {
  download: words.fail_download,
  timeout: words.fail_timeout,
  unsupported: words.fail_unsupported,
  crash: words.fail_crash,
};

/**
 * @param {number} fraction
 * @param {string} stage
 */
export function showProgress(fraction, stage) {
  set(root, "data-state", "loading");
  bar.value = fraction;
  downloading = stage === "download";
  write(byId("stage"), STAGES[stage]);
  write(byId("cause"), "");
}

/**
 * @param {string} kind
 * @param {string} detail
 */
export function showFailure(kind, detail) {
  set(root, "data-state", "failed");
  write(byId("stage"), FAILURES[kind]);
  write(byId("cause"), detail);
}

export function isDownloading() {
  return downloading && root.dataset.state === "loading";
}

/** @param {Notice | null} notice Said in place of the stage, less its buttons, which need Python. */
export function showMeanwhile(notice) {
  set(panel, "data-tone", notice?.tone);
  write(byId("meanwhile"), [notice?.title, notice?.text].filter(Boolean).join("\n"));
}

/** @param {number} count How many inputs wait for Python. */
export function showHeld(count) {
  write(byId("held"), count ? words.held : "");
  set(byId("held"), "data-pips", "●".repeat(Math.min(count, MOST_PIPS)));
}
