// The page's side of playing offline. The service worker caches the files.

const RELEASE_FOLDER_URL = new URL("../", import.meta.url);
const SITE_ROOT_URL = new URL("../../", RELEASE_FOLDER_URL);
const SERVICE_WORKER_URL = new URL("service-worker.js", SITE_ROOT_URL);
const RETRY_SECONDS = [2, 5, 15, 60, 300];

/**
 * Have the site stored, in this language. Where there is no service worker, nothing happens.
 * @param {object} listeners
 * @param {() => void} listeners.onReady Everything is stored; called once.
 * @param {() => void} listeners.onUpdate A newer release is stored, and a reload will open it.
 * @param {() => void} listeners.onMoved The site has moved to another address.
 */
export function storeForOffline({ onReady, onUpdate, onMoved }) {
  const workers = serviceWorkers();
  if (!workers) return;
  const page = document.documentElement;
  let announced = RELEASE_FOLDER_URL.href;
  let failures = 0;
  let timer = 0;

  const register = async () => {
    clearTimeout(timer);
    try {
      const registration = await workers.register(SERVICE_WORKER_URL);
      const { installing, active } = registration;
      installing?.addEventListener("statechange", () => {
        if (installing.state === "redundant" && !registration.active) tryLater();
      });
      if (active && !installing) registration.update().catch(checkIfMoved);
      askToStore();
    } catch (error) {
      // A TypeError means a network failure. Any other error means that the browser refuses storage here.
      if (error instanceof TypeError) tryLater();
      askToStore();
    }
  };

  // An update fails when the player is offline. It also fails, for ever, once the host redirects the site.
  const checkIfMoved = async () => {
    const response = await fetch(SERVICE_WORKER_URL, { redirect: "manual", cache: "no-store" }).catch(() => null);
    if (response?.type === "opaqueredirect") onMoved();
  };

  const askToStore = async () => (await workers.ready).active?.postMessage({ assets: RELEASE_FOLDER_URL.href, language: page.lang });

  const tryLater = () => {
    clearTimeout(timer);
    if (failures < RETRY_SECONDS.length) timer = setTimeout(register, 1000 * RETRY_SECONDS[failures++]);
  };

  workers.addEventListener("message", ({ data }) => {
    if (!data?.assets) return;
    if (!data.stored) return tryLater();
    if (page.dataset.offline !== "ready") {
      page.dataset.offline = "ready";
      onReady();
    }
    if (data.assets !== announced) {
      announced = data.assets;
      onUpdate();
    }
  });
  workers.addEventListener("controllerchange", askToStore);
  workers.startMessages();
  addEventListener("online", register);
  register();
}

function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined; // a sandboxed frame may not even look
  }
}
