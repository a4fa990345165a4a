// How cards move. Every card is already where it belongs; an animation only shows it arriving.

import { make } from "../dom.js";

export const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.25,.7,.4,1)";
// A flip takes as long as a move, so that both end in the same frame. Each ending costs a frame's work,
// which should be done before a quick player's next press.
const MOVE_MS = 200;
/** @type {Record<string, number>} */
const DURATION_FACTORS = { slow: 2, fast: 0.5 };

export function isAnimationOn() {
  return !reducedMotionQuery.matches && document.documentElement.dataset.animation !== "off";
}

/** @param {number} ms A time at normal speed. The result is that time at the speed that the player chose. */
function scaled(ms) {
  return ms * (DURATION_FACTORS[document.documentElement.dataset.animation ?? ""] ?? 1);
}

/** @type {WeakMap<Element, Animation>} */
const runningAnimations = new WeakMap();

/**
 * Stop a card in mid-air.
 * @param {HTMLElement} element
 * @returns {number[] | null} Its offset in its pile at this moment, if it was flying.
 */
export function stopAndGetOffset(element) {
  const animation = runningAnimations.get(element);
  if (!animation) return null;
  const [x = 0, y = 0] = getComputedStyle(element).translate.split(" ").map(parseFloat);
  stopAnimation(element);
  return [x || 0, y || 0];
}

/** @param {HTMLElement} element */
export function stopAnimation(element) {
  runningAnimations.get(element)?.cancel();
  runningAnimations.delete(element);
  element.classList.remove("flying");
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, scale: number}} from
 * @param {{delay: number, far: boolean}} how A card that goes far flies over the others.
 */
export function animateMove(element, from, { delay, far }) {
  if (!isAnimationOn()) return;
  const start = { offset: 0, translate: `${from.x}px ${from.y}px` };
  const timing = { duration: scaled(far ? MOVE_MS : 150), delay: scaled(delay), easing: EASING };
  const frame = from.scale === 1 ? start : { ...start, scale: from.scale };
  const animation = element.animate([frame], { ...timing, fill: "backwards" });
  runningAnimations.set(element, animation);
  element.classList.toggle("flying", far);
  animation.onfinish = () => runningAnimations.get(element) === animation && stopAnimation(element);
}

/**
 * Turn a card over. Its new side is already on it, so the old one is held in front until half way.
 * @param {HTMLElement} element
 * @param {boolean} faceUp
 * @param {number} delay
 */
export function flip(element, faceUp, delay) {
  if (!isAnimationOn()) return;
  const timing = { duration: scaled(MOVE_MS), delay: scaled(delay) };
  element.animate({ transform: ["none", "scaleX(0.04)", "none"], easing: "ease-in-out" }, timing);
  if (!faceUp) return;
  const back = make("i", { "data-face": "?" });
  element.querySelector("i")?.remove();
  element.append(back);
  const fading = back.animate({ opacity: [1, 0] }, { ...timing, easing: "steps(2, jump-none)" });
  fading.onfinish = fading.oncancel = () => back.remove();
}

/** @param {HTMLElement[]} elements */
export function shake(elements) {
  if (!isAnimationOn()) return;
  const transform = [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`);
  for (const element of elements) element.animate({ transform }, 240);
}
