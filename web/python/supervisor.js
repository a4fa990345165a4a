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

// Seconds without a sign of life. A slow line that still moves keeps giving signs.
const PATIENCE = { download: 20, python: 30, install: 30, reply: 6 };
// A fault is likely to recur, so few are allowed. A worker that the browser ended is not at fault.
const STRIKES = { fault: 4, vanished: 1, limit: 12, seconds: 120 };
const HEAD_START_MS = 80;

// The page loads this module ahead of the rest, so that a worker is standing by before drawing the
// first table occupies the main thread. It waits, to leave that table the whole line, unless every
// file is stored here already.
/** @type {Launch | undefined} */
let standingBy = launch();
/** A worker needs the main thread to get going, so the page holds back until this settles. */
export const headStart = everythingIsStored() ? startEarly(standingBy) : null;

/** @param {Launch} worker */
function startEarly(worker) {
  worker.start();
  return Promise.race([worker.stirring, new Promise((late) => setTimeout(late, HEAD_START_MS))]);
}

/**
 * @param {Listeners} listeners
 * @returns {{send: (event: object) => void, retry: () => void}}
 */
export function superviseWorker({ onProgress, onReady, onHandling, onReply, onFail, onRestart }) {
  /** @type {Launch | undefined} */
  let worker;
  let ready = false;
  let unanswered = 0;
  /** @type {{at: number, weight: number}[]} */
  let strikes = [];
  let replyPatience = PATIENCE.reply;
  const watchdog = createWatchdog();

  function boot() {
    stop();
    const own = (worker = standingBy ?? launch());
    standingBy = undefined;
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
        .request(message.lock, () => own === worker && died("worker ended", STRIKES.vanished))
        .catch(() => {}); // the watchdog will still notice
    } else {
      broke(message.kind, message.detail);
    }
  }

  /** @param {Stage} stage */
  function awaitStage(stage) {
    watchdog.set(PATIENCE[stage], () => fail("timeout", `${stage}: ${PATIENCE[stage]} s`));
  }

  function awaitReply() {
    if (!unanswered) return watchdog.clear();
    watchdog.set(replyPatience, () => {
      const detail = `reply: ${replyPatience} s`;
      replyPatience = Math.min(2 * replyPatience, PATIENCE.python); // it may only be a slow device
      died(detail, STRIKES.fault);
    });
  }

  /** @param {Failure} kind @param {string} detail */
  function broke(kind, detail) {
    if (!ready) return fail(kind, detail);
    console.error(detail);
    died(detail, STRIKES.fault);
  }

  /** @param {string} detail @param {number} weight */
  function died(detail, weight) {
    const at = performance.now();
    strikes = strikes.filter((strike) => at - strike.at < 1000 * STRIKES.seconds);
    strikes.push({ at, weight });
    if (strikes.reduce((sum, strike) => sum + strike.weight, 0) >= STRIKES.limit) {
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
    /** Only between `onReady` and the next `onRestart` or `onFail` is there anyone to hear. */
    send(event) {
      if (!ready) return;
      worker?.post(JSON.stringify(event));
      unanswered += 1;
      if (unanswered === 1) awaitReply();
    },
    retry() {
      strikes = [];
      boot();
    },
  };
}

/** @typedef {ReturnType<typeof launch>} Launch */

/** A worker whose messages, and whose failures put as messages, keep until they are listened for. */
function launch() {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {(hear: (message: object) => void) => void} */
  let attend;
  /** @type {Promise<(message: object) => void>} */
  const listener = new Promise((resolve) => (attend = resolve));
  /** @param {object} message */
  const deliver = (message) => listener.then((hear) => hear(message));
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
  let started = false;
  return {
    stirring: new Promise((heard) => worker?.addEventListener("message", heard, { once: true })),
    /** @param {(message: object) => void} hear */
    listen: (hear) => attend(hear),
    start() {
      if (!started) worker?.postMessage({ wasmGC: survivesWasmGC(), language: document.documentElement.lang, withLateParts: opensMode() });
      started = true;
    },
    /** @param {string} text */
    post: (text) => worker?.postMessage(text),
    end: () => worker?.terminate(),
  };
}

/**
 * Pyodide's use of wasm-gc can crash WebKit before 26 (WebKit bug 293113). An iPad calls itself a
 * Mac, and only Safari gives a true version, so any WebKit that does not show 26 goes without.
 * A worker has no `vendor`.
 */
function survivesWasmGC() {
  const { userAgent, vendor } = navigator;
  const webKit = /AppleWebKit\/6/.test(userAgent) || /^Apple/.test(vendor);
  return !webKit || Number(/Mac OS X.* Version\/(\d+)/.exec(userAgent)?.[1]) >= 26;
}

function everythingIsStored() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // no service workers here, or no leave to ask
  }
}

function spawn() {
  const script = new URL("worker.js", import.meta.url);
  // A sandboxed frame has no origin, so no address is its own; but it may import from anywhere.
  const source = encodeURIComponent(`import ${JSON.stringify(script)}`);
  const address = self.origin === "null" ? `data:text/javascript,${source}` : script;
  return new Worker(address, { type: "module" });
}

/** Counts ticks rather than time, so that a sleeping laptop or frozen tab is not taken for a hang. */
function createWatchdog() {
  let timer = 0;
  return {
    /** @param {number} seconds @param {() => void} bark */
    set(seconds, bark) {
      clearInterval(timer);
      timer = setInterval(() => --seconds === 0 && bark(), 1000);
    },
    clear: () => clearInterval(timer),
  };
}
