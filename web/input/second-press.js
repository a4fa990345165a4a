// Protects against an accidental double tap. If the first tap makes something new appear under the
// finger, such as a button, a dialog or a spread pile, the second tap is ignored.

import { byId } from "../dom.js";

const DOUBLE_PRESS_MS = 450;
const FINGER_PIXELS = 24;
const MOUSE_PIXELS = 4;

/** @param {HTMLElement} cards The layer of cards. pointer.js handles double taps within it. */
export function ignoreStraySecondPresses(cards) {
  watchPointer(cards);
  watchKeys(cards);
}

/** @param {HTMLElement} cards */
function watchPointer(cards) {
  /** @param {EventTarget | null} target */
  const meaning = (target) => {
    const at = meaningOf(target, cards);
    return at === "cards" && cards.querySelector("[data-spread]") ? "spread pile" : at;
  };
  let first = { meaning: meaning(null), x: 0, y: 0, until: -Infinity };
  let isSecondPress = false;
  let isStray = false;
  let releasedAt = -Infinity;
  intercept("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp, target, pointerType } = event;
    const tolerance = pointerType === "mouse" ? MOUSE_PIXELS : FINGER_PIXELS;
    // Assistive input may press at no point at all.
    isSecondPress = Boolean(x || y) && Math.hypot(x - first.x, y - first.y) < tolerance && timeStamp < first.until;
    isStray = isSecondPress && meaning(target) !== first.meaning;
    if (isStray) swallow(event);
    else first = { meaning: meaning(target), x, y, until: -Infinity };
  });
  intercept("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (isStray) swallow(event);
    else first.until = releasedAt + DOUBLE_PRESS_MS;
  });
  intercept("click", (event) => {
    // A touch's click goes to whatever is there when the finger lifts, which may have appeared during the touch.
    const isStrayClick = isStray || (isSecondPress && meaning(event.target) !== first.meaning && !isIn(event.target, cards));
    if (isStrayClick && event.timeStamp - releasedAt < DOUBLE_PRESS_MS) swallow(event);
    isSecondPress = isStray = false;
  });
  intercept("keydown", () => (isSecondPress = isStray = false));
}

/** @param {HTMLElement} cards A second Enter or Space is ignored too, if the first one moved the focus. */
function watchKeys(cards) {
  let first = { meaning: meaningOf(null, cards), until: -Infinity };
  intercept("keydown", (event) => {
    const { key, repeat, target, timeStamp } = event;
    const meaning = meaningOf(target, cards);
    const presses = (key === "Enter" || key === " ") && target instanceof HTMLButtonElement;
    const isKeyRepeat = repeat && meaning !== "cards";
    if (presses && (isKeyRepeat || (timeStamp < first.until && meaning !== first.meaning))) return swallow(event);
    // A dialog is opened in order to press something in it, so the toolbar starts no double press.
    const inPlay = presses && target.closest("#table, #overlay");
    first = { meaning, until: inPlay ? timeStamp + DOUBLE_PRESS_MS : -Infinity };
  });
}

/**
 * A dialog's buttons are redrawn often, so they are identified by their labels. A notice's buttons are
 * redrawn only when they change, so the element itself will do. The × is identified by the message that it closes.
 * @param {EventTarget | null} target
 * @param {HTMLElement} cards
 * @returns {unknown} Equal for two presses that mean the same.
 */
function meaningOf(target, cards) {
  if (isIn(target, cards)) return "cards";
  const control = target instanceof Element && target.closest("button, a, label, input, textarea, summary");
  if (!control) return null;
  if (control.id === "dismiss") return byId("notice-text").textContent;
  if (isIn(control, byId("notice-buttons"))) return control;
  return control.id || (control.getAttribute("aria-label") ?? control.textContent);
}

/**
 * @param {EventTarget | null} target
 * @param {HTMLElement} element
 */
function isIn(target, element) {
  return target instanceof Node && element.contains(target);
}

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
function intercept(type, listener) {
  addEventListener(type, listener, true);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
