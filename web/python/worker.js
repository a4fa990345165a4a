// Where Python runs. Events and replies pass through as text; thinking fills the gaps between them.

import { fetchLater, startPython } from "./start.js";

/** Thinking stops for this long after an event, so that the page paints with every core free. */
const REST_MS = 100;

/** @param {any} error One from the start may say what kind of failure it is. */
function fail(error) {
  const kind = error?.kind ?? "crash";
  const detail = error instanceof Error ? error.message : String(error);
  postMessage({ type: "failed", kind, detail });
}

/** Hold a lock for life, so that the page can wait for its release instead of polling. */
function showLife() {
  // Not `diavolo-worker-`, by which storage/earlier-release.js knows a tab of that release.
  const lock = `diavolo-python-${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ type: "alive", lock }));
  navigator.locks?.request(lock, hold).catch(() => {}); // refused wherever storage is
}

/** @param {import("./start.js").App} app */
function serve(app) {
  // A message to oneself queues behind waiting events, and is not throttled as timers are.
  const { port1: wakeUp, port2: alarm } = new MessageChannel();
  let due = false;
  let restUntil = 0;
  /** @type {Promise<unknown> | undefined} */
  let fetched;

  /** @param {() => string | undefined} work @param {boolean} solicited */
  function answer(work, solicited) {
    try {
      const text = work();
      if (text) postMessage({ type: "reply", text, solicited });
      if (solicited) restUntil = performance.now() + REST_MS;
      if (due || !app.thinking) return;
      due = true;
      const rest = restUntil - performance.now();
      const wake = () => (fetched ??= fetchLater()).then(() => alarm.postMessage(null));
      if (rest > 0) setTimeout(wake, rest);
      else wake();
    } catch (error) {
      self.onmessage = wakeUp.onmessage = null;
      fail(error);
    }
  }

  self.onmessage = ({ data }) => answer(() => app.handle(data), true);
  wakeUp.onmessage = () => {
    due = false;
    answer(() => (app.thinking ? app.think() : undefined), false);
  };
  postMessage({ type: "ready" });
}

/** @type {import("./start.js").Report} */
const report = (fraction, stage) => postMessage({ type: "progress", fraction, stage });

// The first message is the word to start, and gives the language and what the browser can bear.
self.onmessage = ({ data }) => {
  self.onmessage = null;
  report(0, "download");
  startPython(report, data).then(serve, fail);
  showLife();
};
