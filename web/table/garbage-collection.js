// Makes Chromium collect its garbage. Every painted frame leaves its old paint records behind, and Chromium
// lets over 100 MB of them pile up. It collects them when array buffers have grown by 64 MB, so this
// module briefly allocates a larger one. A buffer that is never written to takes no real memory there.
// Safari 16 does set the memory aside, so other browsers are left alone.

const IS_CHROMIUM = "memory" in performance; // no other browser has this property
const BUFFER_BYTES = 72 << 20;
const BUFFER_LIFE_MS = 300; // long enough to outlive a minor collection
// A collection slows the page for a moment, so it waits for a pause in play, but not for ever.
const VIEWS_BEFORE_COLLECTION = { collectInPause: 20, collectAtOnce: 45 };
const PAUSE_MS = 1000;

let viewsSinceCollection = 0;
let pauseTimer = 0;
/** @type {ArrayBuffer[]} */
const buffers = [];

/** Call for each view that is drawn. */
export function countDrawnView() {
  if (!IS_CHROMIUM) return;
  clearTimeout(pauseTimer);
  viewsSinceCollection += 1;
  if (viewsSinceCollection >= VIEWS_BEFORE_COLLECTION.collectAtOnce) triggerCollection();
  else if (viewsSinceCollection >= VIEWS_BEFORE_COLLECTION.collectInPause) pauseTimer = window.setTimeout(triggerCollection, PAUSE_MS);
}

function triggerCollection() {
  viewsSinceCollection = 0;
  try {
    buffers.push(new ArrayBuffer(BUFFER_BYTES));
  } catch {
    // With so little memory, the browser is collecting already.
  }
  setTimeout(() => buffers.pop(), BUFFER_LIFE_MS);
}
