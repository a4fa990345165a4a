// The page's handle on Python: start the worker, pass events to it, and start it again if it dies.

import { opensMode } from "../links/address.js";

/** @typedef {"download" | "python" | "install"} Stage */
/** @typedef {"download" | "timeout" | "unsupported" | "crash"} Failure */
/**
 * @typedef {object} Listeners
 * @property {(fraction: number, stage: Stage) => void} onProgress
 * @property {() => void} onReady Events are accepted from now on; called after each restart too.
 * @property {(reply: any, solicited: boolean) => void} onReply
 * @property {(kind: Failure, detail: string) => void} onFail Nothing more happens until `retry`.
 * @property {() => void} onHandling The worker has begun on the last event sent.
 * @property {() => void} onRestart The worker died, and another is starting.
 */

// How long the worker may be silent at each stage. A slow download still sends progress messages.
const TIMEOUT_SECONDS = { download: 20, python: 30, install: 30, reply: 6 };
// The worker is restarted until its crashes within `seconds` add up to `limit`. An error or a hang is likely
// to happen again, so it weighs more than a worker that the browser ended.
const CRASH_WEIGHTS = { fault: 4, vanished: 1, limit: 12, seconds: 120 };
const EARLY_START_WAIT_MS = 80;

// The page loads this module ahead of the rest, so that Python is on its way before drawing the first
// table occupies the main thread.
/** @type {WorkerHandle | undefined} */
let idleWorker = "halted" in document.documentElement.dataset ? undefined : createWorker();
export const isSiteStored = everythingIsStored();
/** A worker needs the main thread to get going. If it has nothing to download, the page waits until this settles. */
export const workerIsRunning = isSiteStored && Promise.race([idleWorker?.firstMessage, new Promise((resolve) => setTimeout(resolve, EARLY_START_WAIT_MS))]);

/**
 * @param {Listeners} listeners
 * @returns {{send: (event: object) => void, retry: () => void}}
 */
export function superviseWorker({ onProgress, onReady, onHandling, onReply, onFail, onRestart }) {
  /** @type {WorkerHandle | undefined} */
  let worker;
  let ready = false;
  let unanswered = 0;
  /** @type {{at: number, weight: number}[]} */
  let recentCrashes = [];
  let replyTimeout = TIMEOUT_SECONDS.reply;
  const watchdog = createWatchdog();

  function boot() {
    stop();
    const own = (worker = idleWorker ?? createWorker());
    idleWorker = undefined;
    own.start();
    own.listen((message) => own === worker && receive(message));
    awaitStage("download");
  }

  function stop() {
    worker?.end();
    worker = undefined;
    ready = false;
    unanswered = 0;
    watchdog.clear();
  }

  /** @param {any} message */
  function receive(message) {
    if (message.type === "reply") {
      if (message.solicited) unanswered -= 1;
      awaitReply();
      onReply(JSON.parse(message.text), message.solicited);
    } else if (message.type === "handling") {
      onHandling();
    } else if (message.type === "progress") {
      awaitStage(message.stage);
      onProgress(message.fraction, message.stage);
    } else if (message.type === "ready") {
      ready = true;
      watchdog.clear();
      onReady();
    } else if (message.type === "alive") {
      // The browser hands over the worker's lock the moment that the worker is gone.
      const own = worker;
      navigator.locks
        .request(message.lock, () => own === worker && restartOrFail("worker ended", CRASH_WEIGHTS.vanished))
        .catch(() => {}); // the watchdog will still notice
    } else {
      onWorkerError(message.kind, message.detail);
    }
  }

  /** @param {Stage} stage */
  function awaitStage(stage) {
    watchdog.set(TIMEOUT_SECONDS[stage], () => fail("timeout", `${stage}: ${TIMEOUT_SECONDS[stage]} s`));
  }

  function awaitReply() {
    if (!unanswered) return watchdog.clear();
    watchdog.set(replyTimeout, () => {
      const detail = `reply: ${replyTimeout} s`;
      replyTimeout = Math.min(2 * replyTimeout, TIMEOUT_SECONDS.python); // it may only be a slow device
      restartOrFail(detail, CRASH_WEIGHTS.fault);
    });
  }

  /** @param {Failure} kind @param {string} detail */
  function onWorkerError(kind, detail) {
    if (!ready) return fail(kind, detail);
    console.error(detail);
    restartOrFail(detail, CRASH_WEIGHTS.fault);
  }

  /** @param {string} detail @param {number} weight */
  function restartOrFail(detail, weight) {
    const at = performance.now();
    recentCrashes = recentCrashes.filter((crash) => at - crash.at < 1000 * CRASH_WEIGHTS.seconds);
    recentCrashes.push({ at, weight });
    if (recentCrashes.reduce((sum, crash) => sum + crash.weight, 0) >= CRASH_WEIGHTS.limit) {
      return fail("crash", detail);
    }
    boot();
    onRestart();
  }

  /** @param {Failure} kind @param {string} detail */
  function fail(kind, detail) {
    stop();
    onFail(kind, detail);
  }

  boot();
  return {
    /** An event is dropped unless it is sent between `onReady` and the next `onRestart` or `onFail`. */
    send(event) {
      if (!ready) return;
      worker?.post(JSON.stringify(event));
      unanswered += 1;
      if (unanswered === 1) awaitReply();
    },
    retry() {
      recentCrashes = [];
      boot();
    },
  };
}

/** @typedef {ReturnType<typeof createWorker>} WorkerHandle */

/** Create a worker. Its messages wait until `listen` is called, and its errors arrive as messages too. */
function createWorker() {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {(onMessage: (message: object) => void) => void} */
  let setListener;
  /** @type {Promise<(message: object) => void>} */
  const listener = new Promise((resolve) => (setListener = resolve));
  /** @param {object} message */
  const deliver = (message) => listener.then((onMessage) => onMessage(message));
  /** @param {Failure} kind @param {string} detail */
  const failed = (kind, detail) => deliver({ type: "failed", kind, detail });
  try {
    worker = spawn();
    worker.onmessage = ({ data }) => deliver(data);
    worker.onerror = (error) => {
      error.preventDefault();
      // A script that can't be fetched gives a bare event, with no message.
      failed(error.message ? "crash" : "download", error.message || "worker.js");
    };
  } catch (error) {
    failed("unsupported", String(error));
  }
  return {
    firstMessage: new Promise((resolve) => worker?.addEventListener("message", resolve, { once: true })),
    /** @param {(message: object) => void} onMessage */
    listen: (onMessage) => setListener(onMessage),
    start: () => worker?.postMessage(null),
    /** @param {string} text */
    post: (text) => worker?.postMessage(text),
    end: () => worker?.terminate(),
  };
}

/**
 * Pyodide's use of wasm-gc can crash WebKit before 26 (WebKit bug 293113). An iPad calls itself a
 * Mac, and only Safari gives a true version, so wasm-gc is off in any WebKit that doesn't say 26 or later.
 * This runs in the page because a worker has no `navigator.vendor`.
 */
function isWasmGCSafe() {
  const { userAgent, vendor } = navigator;
  const webKit = /AppleWebKit\/6/.test(userAgent) || /^Apple/.test(vendor);
  return !webKit || Number(/Mac OS X.* Version\/(\d+)/.exec(userAgent)?.[1]) >= 26;
}

function everythingIsStored() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // no service workers here, or a sandboxed frame may not ask
  }
}

function spawn() {
  const script = new URL("worker.js", import.meta.url);
  // A sandboxed frame has no origin, so it may not start a worker from our address. A data: worker may import it.
  const source = encodeURIComponent(`import ${JSON.stringify(script)}`);
  const address = self.origin === "null" ? `data:text/javascript,${source}` : script;
  const options = { wasmGC: isWasmGCSafe(), language: document.documentElement.lang, withLateParts: opensMode() };
  return new Worker(address, { type: "module", name: JSON.stringify(options) });
}

/** Counts ticks rather than time, so that a sleeping laptop or frozen tab is not taken for a hang. */
function createWatchdog() {
  let timer = 0;
  return {
    /** @param {number} seconds @param {() => void} onTimeout */
    set(seconds, onTimeout) {
      clearInterval(timer);
      timer = setInterval(() => --seconds === 0 && onTimeout(), 1000);
    },
    clear: () => clearInterval(timer),
  };
}
