// The table is drawn a moment before the code that reads input arrives. This module buffers the
// input events of that moment, and dispatches them again once that code is ready.

const EVENT_TYPES = "pointerdown pointermove pointerup pointercancel mousedown click keydown keyup".split(" ");

/** @type {[EventTarget, Event][]} */
const bufferedEvents = [];

/** @param {Event} event */
function bufferEvent(event) {
  const target = /** @type {Element} */ (event.target);
  const hovering = event instanceof PointerEvent && event.type === "pointermove" && !event.buttons;
  const isForGame = event instanceof KeyboardEvent || target.closest("#table, [data-send]");
  if (isForGame && !hovering) bufferedEvents.push([target, event]);
}

export function replayBufferedInput() {
  for (const type of EVENT_TYPES) removeEventListener(type, bufferEvent, true);
  for (const [target, event] of bufferedEvents.splice(0)) target.dispatchEvent(event);
}

for (const type of EVENT_TYPES) addEventListener(type, bufferEvent, true);
