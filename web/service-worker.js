// Caches one whole release, and answers requests from the cache. The build defines RELEASE at the top of this file.
//
// Every file is stored under its address and hash. So releases share what is unchanged, a download
// that was cut off resumes, and a new release shows nothing of itself until all of it has arrived.
// Of the languages, only those that have been opened are stored.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
// Other sites may share this origin, so the name holds our path, and no other cache is touched.
const CACHE = `diavolo:${ROOT.pathname}:site`;
const ASSETS = new URL(RELEASE.assets, ROOT).href;
const HASHED_FOLDERS = /^(r|python)\//;
const PARALLEL_DOWNLOADS = 4;
const SECOND_ACTIVATION_DELAY_MS = 4000;

/** @param {string} path */
const cacheKey = (path) => new URL(`${path}?${encodeURIComponent(RELEASE.files[path])}`, ROOT).href;

// Taking over at once interrupts nobody: open pages ask only for their own release's folders,
// which stay until those pages are gone.
worker.oninstall = (event) => event.waitUntil(storeAll().then(activateNow));
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

worker.onfetch = (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  // A page that has found the site moved links to this address, which the host must get to redirect.
  if (url.search === "?moved") return;
  const asked = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)$/, "$1index.html");
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(RELEASE.files, name));
  if (path) event.respondWith(fromCacheOrNetwork(request, cacheKey(path), false).catch((error) => redirectToStoredLanguage(request, path, error)));
  else if (HASHED_FOLDERS.test(asked)) event.respondWith(fromCacheOrNetwork(request, url.href, true));
};

// A page asks whether it is safe offline. The browser may have evicted files since they were stored.
worker.onmessage = (event) => event.waitUntil(storeAndReport(event));

/**
 * Chromium stops the old worker to make way. A request at that moment, as from a page that is still
 * loading, starts it again, and this one is left waiting for minutes unless it asks once more.
 */
function activateNow() {
  setTimeout(() => worker.skipWaiting(), SECOND_ACTIVATION_DELAY_MS);
  return worker.skipWaiting();
}

/** @param {Request} request @param {string} key @param {boolean} ignoreSearch */
async function fromCacheOrNetwork(request, key, ignoreSearch) {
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
 * With no connection, a request for a language that is not stored is redirected to one that is.
 * @param {Request} request @param {string} path @param {unknown} error
 */
async function redirectToStoredLanguage(request, path, error) {
  const name = path.slice(path.indexOf("/") + 1);
  for (const { folder } of request.mode === "navigate" ? Object.values(RELEASE.languages) : []) {
    const stored = await caches.match(cacheKey(folder + name), { cacheName: CACHE });
    if (stored) return Response.redirect(new URL(folder + name + new URL(request.url).search, ROOT));
  }
  throw error;
}

/** @param {ExtendableMessageEvent} event */
async function storeAndReport({ data, source }) {
  const stored = await storeAll(data.language).then(
    () => true,
    () => false,
  );
  if (stored && data.assets === ASSETS) await dropOlderReleases();
  source?.postMessage({ assets: ASSETS, stored });
}

/** @param {string} [pageLanguage] The language of the page that asks. */
async function storeAll(pageLanguage) {
  const cache = await caches.open(CACHE);
  const cachedKeys = new Set((await cache.keys()).map((request) => request.url));
  // A language has been opened before if its home page is in the cache, from any release.
  const isKnown = (/** @type {string} */ folder) => [...cachedKeys].some((key) => key.startsWith(`${ROOT}${folder}index.html?`));
  const unwanted = Object.entries(RELEASE.languages).flatMap(([code, { folder, files }]) => (code === pageLanguage || isKnown(folder) ? [] : files));
  const missing = Object.keys(RELEASE.files).filter((path) => !cachedKeys.has(cacheKey(path)) && !unwanted.includes(path));
  const downloadInTurn = async () => {
    for (let path; (path = missing.pop()); ) await cache.put(cacheKey(path), await download(path));
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, downloadInTurn));
}

/**
 * The browser's own cache has most files already. The hash catches one that is stale or cut short.
 * @param {string} path
 */
async function download(path) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(new URL(path, ROOT), { cache, integrity: RELEASE.files[path] });
  const response = await get(HASHED_FOLDERS.test(path) ? "force-cache" : "no-cache").catch(() => get("reload"));
  // Some hosts redirect page.html to page, and a redirected response may not answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** This does nothing while another page is open or a newer release is being installed. */
async function dropOlderReleases() {
  const cache = await caches.open(CACHE);
  const cachedKeys = await cache.keys();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.filter((page) => page.url.startsWith(ROOT.href)).length > 1) return;
  const wanted = new Set(Object.keys(RELEASE.files).map(cacheKey));
  await Promise.all(cachedKeys.filter((key) => !wanted.has(key.url)).map((key) => cache.delete(key)));
}
