// Keeps one whole release, and answers from it. The build defines RELEASE at the top of this file.
//
// Every file is stored under its address and hash. So releases share what is unchanged, a download
// that was cut off resumes, and a new release shows nothing of itself until all of it has arrived.
// Of the languages, only those that have been opened are stored.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
// Other sites may share this origin, so the name holds our path, and no other cache is touched.
const CACHE = `diavolo:${ROOT.pathname}:site`;
const ASSETS = new URL(RELEASE.assets, ROOT).href;
const HASHED = /^(r|python)\//;
const AT_ONCE = 4;
const SECOND_TRY_MS = 4000;

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${encodeURIComponent(RELEASE.files[path])}`, ROOT).href;

// Taking over at once interrupts nobody: open pages ask only for their own release's folders,
// which stay until those pages are gone.
worker.oninstall = (event) => event.waitUntil(storeAll().then(takeOver));
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

worker.onfetch = (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  // A page that has found the site moved links to this address, which the host must get to redirect.
  if (url.search === "?moved") return;
  const asked = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)$/, "$1index.html");
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(RELEASE.files, name));
  if (path) event.respondWith(answer(request, keyOf(path), false).catch((error) => inStoredLanguage(request, path, error)));
  else if (HASHED.test(asked)) event.respondWith(answer(request, url.href, true));
};

// A page asks whether it is safe offline. The browser may have evicted files since they were stored.
worker.onmessage = (event) => event.waitUntil(reassure(event));

/**
 * Chromium stops the old worker to make way. A request at that moment, as from a page that is still
 * loading, starts it again, and this one is left waiting for minutes unless it asks once more.
 */
function takeOver() {
  setTimeout(() => worker.skipWaiting(), SECOND_TRY_MS);
  return worker.skipWaiting();
}

/** @param {Request} request @param {string} key @param {boolean} ignoreSearch */
async function answer(request, key, ignoreSearch) {
  if (request.url.endsWith(".wasm")) {
    // Chromium keeps the machine code that it compiled only with the copy in its HTTP cache.
    const known = fetch(request.url, { cache: "only-if-cached", mode: "same-origin" });
    const response = await known.catch(() => undefined);
    if (response?.ok) return response;
  }
  const stored = await caches.match(key, { cacheName: CACHE, ignoreSearch }).catch(() => undefined);
  return stored ?? fetch(request);
}

/**
 * With no connection, a page in a language that is not stored gives way to one that is.
 * @param {Request} request @param {string} path @param {unknown} error
 */
async function inStoredLanguage(request, path, error) {
  const name = path.slice(path.indexOf("/") + 1);
  for (const { folder } of request.mode === "navigate" ? Object.values(RELEASE.languages) : []) {
    const stored = await caches.match(keyOf(folder + name), { cacheName: CACHE });
    if (stored) return Response.redirect(new URL(folder + name + new URL(request.url).search, ROOT));
  }
  throw error;
}

/** @param {ExtendableMessageEvent} event */
async function reassure({ data, source }) {
  const stored = await storeAll(data.language).then(
    () => true,
    () => false,
  );
  if (stored && data.assets === ASSETS) await dropOlderReleases();
  source?.postMessage({ assets: ASSETS, stored });
}

/** @param {string} [opened] The language of the page that asks. */
async function storeAll(opened) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  // A language is known by its home page, of this release or an earlier one.
  const isKnown = (/** @type {string} */ folder) => [...held].some((key) => key.startsWith(`${ROOT}${folder}index.html?`));
  const unwanted = Object.entries(RELEASE.languages).flatMap(([code, { folder, files }]) => (code === opened || isKnown(folder) ? [] : files));
  const missing = Object.keys(RELEASE.files).filter((path) => !held.has(keyOf(path)) && !unwanted.includes(path));
  const lane = async () => {
    for (let path; (path = missing.pop()); ) await cache.put(keyOf(path), await download(path));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

/**
 * The browser's own cache has most files already. The hash catches one that is stale or cut short.
 * @param {string} path
 */
async function download(path) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(new URL(path, ROOT), { cache, integrity: RELEASE.files[path] });
  const response = await get(HASHED.test(path) ? "force-cache" : "no-cache").catch(() => get("reload"));
  // Some hosts redirect page.html to page, and a redirected response may not answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Only when the page that asked is the last one open, and no newer release is on its way. */
async function dropOlderReleases() {
  const cache = await caches.open(CACHE);
  const held = await cache.keys();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.filter((page) => page.url.startsWith(ROOT.href)).length > 1) return;
  const wanted = new Set(Object.keys(RELEASE.files).map(keyOf));
  await Promise.all(held.filter((key) => !wanted.has(key.url)).map((key) => cache.delete(key)));
}
