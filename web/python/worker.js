// The worker that runs Python. Events and replies pass through it as text, and Python thinks in the
// gaps between them.

import { startPython } from "./start.js";

/** Thinking stops for this long after an event, so that the page can paint with every core free. */
const PAUSE_AFTER_EVENT_MS = 100;

/** @param {any} error One that is thrown during the start may say what kind of failure it is. */
function fail(error) {
  const kind = error?.kind ?? "crash";
  const detail = error instanceof Error ? error.message : String(error);
  postMessage({ type: "failed", kind, detail });
}

/** Hold a lock for as long as the worker lives, so that the page learns at once when it is gone. */
function holdLock() {
  // The name must not start with `diavolo-worker-`, which storage/version-1.js looks for.
  const lock = `diavolo-python-${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ type: "alive", lock }));
  navigator.locks?.request(lock, hold).catch(() => {}); // locks are refused wherever storage is
}

/** @param {import("./start.js").Python} python */
function serve({ app, pyimport, loadPart }) {
  // A message to oneself queues behind waiting events, and is not throttled as a timer is.
  const { port1: thinkNow, port2: askToThink } = new MessageChannel();
  let isThinkingScheduled = false;
  let lastEventAt = 0;
  let recordingTimer = 0;
  /** It is made after the first reply, so that its imports don't slow the start. @type {{delay: () => number | undefined, record: () => string | undefined}} */
  let recorder;

  /** @param {() => string | undefined} work @param {boolean} solicited */
  function answer(work, solicited) {
    try {
      const text = work();
      if (text) postMessage({ type: "reply", text, solicited });
      if (solicited) lastEventAt = performance.now();
      for (const name of app.wanted_parts().split(" ").filter(Boolean)) {
        loadPart(name).then((arrived) => self.onmessage && answer(() => app.part_downloaded(name, arrived), false));
      }
      scheduleRecording();
      if (isThinkingScheduled || !app.thinking) return;
      isThinkingScheduled = true;
      const pause = lastEventAt + PAUSE_AFTER_EVENT_MS - performance.now();
      if (pause > 0) setTimeout(() => askToThink.postMessage(null), pause);
      else askToThink.postMessage(null);
    } catch (error) {
      self.onmessage = thinkNow.onmessage = null;
      clearTimeout(recordingTimer);
      fail(error);
    }
  }

  /** Each slice is a timer of its own, so an event that arrives meanwhile puts off the rest. */
  function scheduleRecording() {
    clearTimeout(recordingTimer);
    recorder ??= pyimport("diavolo.app.recording.next_visit").NextVisitRecorder(app);
    const delay = recorder.delay();
    if (delay !== undefined) recordingTimer = setTimeout(() => answer(record, false), lastEventAt + delay - performance.now());
  }

  /** The game can do without a recording, so an error in making one must not end Python. */
  function record() {
    try {
      return recorder.record();
    } catch (error) {
      console.error(error);
      return undefined;
    }
  }

  self.onmessage = ({ data }) => {
    postMessage({ type: "handling" }); // so that the page knows whether this event is to blame for a crash
    answer(() => app.handle(data), true);
  };
  thinkNow.onmessage = () => {
    isThinkingScheduled = false;
    answer(() => app.think(), false);
  };
  postMessage({ type: "ready" });
}

/** @type {import("./start.js").ReportProgress} */
const report = (fraction, stage) => postMessage({ type: "progress", fraction, stage });

// The page's first message says that it has its own files. A busy page holds that message up,
// so the options come in the worker's name, and the start doesn't wait for it.
const pageIsLoaded = new Promise((resolve) => (self.onmessage = resolve));
report(0, "download");
holdLock();
Promise.all([startPython(report, JSON.parse(self.name), pageIsLoaded), pageIsLoaded]).then(([python]) => serve(python), fail);
