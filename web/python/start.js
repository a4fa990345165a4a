// In the worker: download Pyodide, have micropip install the wheel, and make the app.
// The build defines RUNTIME at the top of this file.

/**
 * @typedef {object} App
 * @property {(event: string) => string} handle
 * @property {() => string | undefined} think
 * @property {boolean} thinking
 * @property {() => string} wanted_parts
 * @property {(name: string, arrived: boolean) => string | undefined} part_downloaded
 */
/** @typedef {{app: App, pyimport: (name: string) => any, loadPart: (name: string) => Promise<boolean>}} Python */
/**
 * @typedef {object} StartOptions
 * @property {boolean} wasmGC
 * @property {string} language
 * @property {boolean} withLateParts The address opens a mode, such as a puzzle, that needs them at once.
 */
/** @typedef {(fraction: number, stage: string) => void} ReportProgress */

const SITE_ROOT_URL = new URL(RUNTIME.root, import.meta.url);
const INSTALL_CACHE = `diavolo:${SITE_ROOT_URL.pathname}:installed`;
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
// Where on the progress bar each stage after the download begins.
const PROGRESS_AT_STAGE_START = { python: 0.85, install: 0.95 };
const REPORT_EVERY_MS = 200;
// If this much arrives before the page has its own files, the line has room for all the downloads at once.
const FAST_LINE_BYTES = 1_500_000;
// The download of a late part is given up when no byte has come for this long.
const SILENCE_LIMIT_MS = 8000;

const nativeFetch = fetch;
/** @param {string} path */
const urlOf = (path) => new URL(path, SITE_ROOT_URL).href;
/** @param {Download} file */
const fileName = (file) => file.path.slice(file.path.lastIndexOf("/") + 1);

class BootError extends Error {
  /** @param {"download" | "unsupported"} kind @param {string} subject @param {unknown} cause */
  constructor(kind, subject, cause) {
    super(`${subject}: ${cause instanceof Error ? cause.message : cause}`);
    this.kind = kind;
  }
}

/**
 * The WebAssembly takes longest, so it goes first. On a slow line the other files wait until the page has its own.
 * @param {ReportProgress} report
 * @param {StartOptions} options
 * @param {Promise<unknown>} pageIsLoaded
 * @returns {Promise<Python>}
 */
export async function startPython(report, { wasmGC, language, withLateParts }, pageIsLoaded) {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch (error) {
    throw new BootError("unsupported", "WebAssembly", error);
  }
  if (!wasmGC) refuseWasmGC();
  /** @type {(arrived: number) => void} */
  let onBytes = () => {};
  const underWay = new Promise((resolve) => (onBytes = (arrived) => arrived > FAST_LINE_BYTES && resolve(null)));
  const download = downloader(report, onBytes);
  const wasm = download(RUNTIME.wasm);
  const module = wasm.then(compile);
  module.catch(() => {}); // loadPyodide reports it
  await Promise.race([pageIsLoaded, wasm.then(({ completed }) => Promise.race([completed, underWay]))]);
  const packages = readCachedInstall().then(async (cachedInstall) => {
    if (cachedInstall) return { cachedInstall, wheels: [] };
    const wheels = [RUNTIME.micropip, RUNTIME.wheel].map((file) => download(file).then(bytesOf));
    return { cachedInstall, wheels: await Promise.all(wheels) };
  });
  const catalogue = download(RUNTIME.words[language]).then(inflate);
  const partNames = Object.keys(RUNTIME.lateParts);
  const earlyParts = Promise.all((withLateParts ? partNames : []).map(downloadPart));
  const [pyodide, { cachedInstall, wheels }, words] = await Promise.all([loadPyodide(module, download), packages, catalogue]);

  report(PROGRESS_AT_STAGE_START.install, "install");
  const launch = pyodide.pyimport("launch");
  if (cachedInstall) {
    pyodide.FS.writeFile("/tmp/kept", cachedInstall, { canOwn: true });
    launch.restore("/tmp/kept");
  } else {
    const paths = [RUNTIME.micropip, RUNTIME.wheel].map((file) => `/tmp/${fileName(file)}`);
    paths.forEach((path, index) => pyodide.FS.writeFile(path, wheels[index], { canOwn: true }));
    await launch.install(...paths);
  }
  /** @param {Uint8Array | undefined} pack */
  const unpack = (pack) => {
    return pack !== undefined && Boolean(launch.unpack(pack));
  };
  const packs = await earlyParts;
  const missing = partNames.filter((_, index) => !unpack(packs[index]));
  const app = launch.app(new TextDecoder().decode(words), missing);
  if (!cachedInstall) setTimeout(() => cacheInstall(launch.installed()), 50); // after the first view
  return { app, pyimport: (name) => pyodide.pyimport(name), loadPart: (name) => downloadPart(name).then(unpack) };
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array | undefined>} Nothing if the download fails, is cut short or goes silent.
 */
async function downloadPart(name) {
  const { path, size } = RUNTIME.lateParts[name];
  const controller = new AbortController();
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), SILENCE_LIMIT_MS);
  };
  try {
    restartTimer();
    const response = await nativeFetch(urlOf(path), { signal: controller.signal });
    for (const reader = response.clone().body?.getReader(); (await reader?.read())?.value; ) restartTimer();
    const bytes = new Uint8Array(await response.arrayBuffer());
    return bytes.length === size ? bytes : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Pyodide tries to compile two small modules that use wasm-gc, its call trampoline and its marker
 * for errors, and does the job of each in JavaScript if the browser refuses.
 */
function refuseWasmGC() {
  /** @param {any} bytes */
  const rejectIfWasmGC = (bytes) => {
    if (/trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes))) {
      throw new WebAssembly.CompileError("wasm-gc is not safe in this browser");
    }
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(rejectIfWasmGC(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(rejectIfWasmGC(bytes)) });
}

/** @param {Promise<WebAssembly.Module>} module @param {(file: Download) => Promise<Fetched>} download */
function loadPyodide(module, download) {
  const library = download(RUNTIME.stdlib).then(inflate);
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
    import(urlOf(RUNTIME.pyodide + name)).catch((error) => {
      throw new BootError(error instanceof SyntaxError ? "unsupported" : "download", name, error);
    }),
  );

  return new Promise((resolve, reject) => {
    // Pyodide would fetch these two itself: later, with no progress, and hanging if either failed.
    // Pyodide only logs a failure, so on a failure its promise is left pending and ours is rejected.
    /** @type {<T>(step: Promise<T>) => Promise<T>} */
    const orReject = (step) => new Promise((next) => step.then(next, reject));
    const [compiled, inflated] = [orReject(module), orReject(library)];
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await inflated : null);
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module: await compiled,
      instance: await orReject(instantiate(await compiled, imports)),
    });

    const indexURL = urlOf(RUNTIME.pyodide);
    const options = { indexURL, packageBaseUrl: indexURL, lockFileContents: RUNTIME.lock };
    Promise.all(scripts)
      .then(([loader, glue]) => loader.loadPyodide({ ...options, createPyodideModule: glue.default }))
      .then(resolve, reject);
  });
}

/** @param {Fetched} fetched */
async function compile({ response, completed }) {
  // Compiling the response itself, as it arrives, also lets the browser cache the machine code.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const module = WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  await Promise.all([completed, module.catch(() => {})]); // if the download was cut short, report that and not the compile error
  return module.catch((error) => {
    throw new BootError("unsupported", "WebAssembly", error);
  });
}

/** @param {WebAssembly.Module} module @param {any} imports */
function instantiate(module, imports) {
  // Pyodide would compile a wrapper for each of some 270 WebGL functions. A null pointer will do.
  for (const { module: table, name } of WebAssembly.Module.imports(module)) {
    if (table === "GOT.func" && name.startsWith("emscripten_gl")) imports[table][name].value = 0;
  }
  return WebAssembly.instantiate(module, imports);
}

/** @param {Fetched} fetched */
async function inflate({ response, completed }) {
  await completed;
  return new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @typedef {{response: Response, completed: Promise<void>}} Fetched */

/** @param {Fetched} fetched */
async function bytesOf({ response, completed }) {
  await completed;
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Fetches files, counting their bytes against the sizes that the build measured: a compressing
 * server's Content-Length would not do.
 * @param {ReportProgress} report
 * @param {(arrived: number) => void} onBytes
 */
function downloader(report, onBytes) {
  let wanted = 0;
  let arrived = 0;
  let shown = 0;
  let reportedAt = 0;

  /** @param {Download} file @param {ReadableStream<Uint8Array> | null} body */
  async function count(file, body) {
    const reader = body?.getReader();
    let size = 0;
    for (let chunk; (chunk = (await reader?.read())?.value); ) {
      size += chunk.length;
      arrived += chunk.length;
      onBytes(arrived);
      shown = Math.max(shown, PROGRESS_AT_STAGE_START.python * Math.min(arrived / wanted, 1));
      if (arrived === wanted && wanted > RUNTIME.wasm.size) report(PROGRESS_AT_STAGE_START.python, "python");
      else if (performance.now() - reportedAt > REPORT_EVERY_MS) {
        reportedAt = performance.now();
        report(shown, "download");
      }
    }
    if (size !== file.size) throw new Error(`${size} / ${file.size} B`);
  }

  /**
   * @param {Download} file
   * @returns {Promise<Fetched>}
   */
  return async (file) => {
    /** @param {unknown} error @returns {never} */
    const failed = (error) => {
      throw new BootError("download", fileName(file), error);
    };
    wanted += file.size;
    const response = await nativeFetch(urlOf(file.path)).catch(failed);
    if (!response.ok) failed(`HTTP ${response.status}`);
    return { response, completed: count(file, response.clone().body).catch(failed) };
  };
}

/** What micropip installed from this very wheel on an earlier visit, if it could be kept. */
async function readCachedInstall() {
  try {
    const cachedInstall = await caches.match(urlOf(RUNTIME.wheel.path), { cacheName: INSTALL_CACHE });
    const bytes = await cachedInstall?.arrayBuffer();
    const isIntact = bytes && cachedInstall?.headers.get("ETag") === (await fingerprint(bytes));
    return isIntact ? new Uint8Array(bytes) : undefined;
  } catch {
    return undefined; // no storage here
  }
}

/** @param {{toJs: () => Uint8Array<ArrayBuffer>, destroy: () => void}} installed */
async function cacheInstall(installed) {
  const bytes = installed.toJs();
  installed.destroy();
  try {
    const cache = await caches.open(INSTALL_CACHE);
    for (const older of await cache.keys()) await cache.delete(older);
    const headers = { ETag: await fingerprint(bytes) };
    await cache.put(urlOf(RUNTIME.wheel.path), new Response(bytes, { headers }));
  } catch {
    // With no storage, or none left, micropip installs it again next time.
  }
}

/** @param {BufferSource} bytes */
async function fingerprint(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}
