// What the player sees while Python starts: real progress, or what went wrong and Retry.

/** @import {Notice} from "../types.js" */
import { byId, setAttribute, setText } from "../dom.js";
import { page } from "../page-data.js";

const root = document.documentElement;
const bootPanel = byId("boot");
const progressBar = /** @type {HTMLProgressElement} */ (byId("progress"));
const { words } = page;
const MAX_DOTS = 9;
let downloading = true;

/** @type {Record<string, string>} */
const STAGE_TEXTS = {
  download: words.stage_download,
  python: words.stage_python,
  install: words.stage_install,
  restart: words.stage_restart,
};
/** @type {Record<string, string>} */
const FAILURE_TEXTS = {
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
  setAttribute(root, "data-state", "loading");
  progressBar.value = fraction;
  downloading = stage === "download";
  setText(byId("boot-stage"), STAGE_TEXTS[stage]);
  setText(byId("boot-error"), "");
}

/**
 * @param {string} kind
 * @param {string} detail
 */
export function showFailure(kind, detail) {
  setAttribute(root, "data-state", "failed");
  setText(byId("boot-stage"), FAILURE_TEXTS[kind]);
  setText(byId("boot-error"), detail);
}

export function isDownloading() {
  return downloading && root.dataset.state === "loading";
}

/** @param {Notice | null} notice It is shown in place of the boot stage. Its buttons are left out, because they need Python. */
export function showEarlyNotice(notice) {
  setAttribute(bootPanel, "data-tone", notice?.tone);
  setText(byId("early-notice"), [notice?.title, notice?.text].filter(Boolean).join("\n"));
}

/** @param {number} count How many inputs wait for Python. */
export function showQueuedInput(count) {
  setText(byId("queued-input"), count ? words.held : "");
  setAttribute(byId("queued-input"), "data-dots", "●".repeat(Math.min(count, MAX_DOTS)));
}
