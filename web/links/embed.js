// Talking with a page that has put the table in an iframe. Python checks what it is told.

/** @import {Send} from "../types.js" */
import { byId, setAttribute } from "../dom.js";

export const framed = window.parent !== window;
// Python has a much lower limit of its own. This one only keeps a huge message from reaching it.
const MAX_MESSAGE_LENGTH = 10_000;

/** @param {object} message It says nothing of the player's other games, so it may be sent to any origin. */
export function postToHost(message) {
  if (framed) window.parent.postMessage(message, "*");
}

/** @param {Send} report */
export function listenToHost(report) {
  if (!framed) return;
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || typeof data !== "object" || !data || !("diavolo" in data)) return;
    report({ type: "host", text: asJson(data).slice(0, MAX_MESSAGE_LENGTH) });
  });
  let postedHeight = 0;
  const postHeight = () => {
    const height = wantedHeight(innerWidth);
    if (document.fullscreenElement) return;
    if (height !== postedHeight) postToHost({ diavolo: "height", height });
    postedHeight = height;
  };
  addEventListener("resize", postHeight);
  postHeight();
}

export function toggleFullScreen() {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** Only a frame gets this button in its header. Every page has one in its menu. */
export function offerFullScreen() {
  if (!framed || !document.fullscreenEnabled) return;
  const button = byId("full-screen");
  button.hidden = false;
  button.addEventListener("click", () => toggleFullScreen().catch(() => (button.hidden = true)));
  document.addEventListener("fullscreenchange", () => setAttribute(button, "aria-pressed", String(Boolean(document.fullscreenElement))));
}

/** @param {unknown} data */
function asJson(data) {
  try {
    return JSON.stringify(data);
  } catch {
    return "";
  }
}

/** @param {number} width The height depends only on this, so a host that applies it causes no resize loop. */
function wantedHeight(width) {
  return Math.round(width < 640 ? 200 + width * 1.1 : 70 + width * 0.62);
}
