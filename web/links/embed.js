// Talking with a page that has put the table in an iframe. Python checks what it is told.

/** @import {Send} from "../types.js" */
import { byId, set } from "../dom.js";

export const framed = window.parent !== window;
// Python refuses far shorter messages; this only spares it a huge one.
const LONGEST = 10_000;

/** @param {object} message Never anything stored, so any host may hear it. */
export function tellHost(message) {
  if (framed) window.parent.postMessage(message, "*");
}

/** @param {Send} report */
export function listenToHost(report) {
  if (!framed) return;
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || typeof data !== "object" || !data || !("diavolo" in data)) return;
    report({ type: "host", text: asJson(data).slice(0, LONGEST) });
  });
  let told = 0;
  const tellHeight = () => {
    const height = wantedHeight(innerWidth);
    if (document.fullscreenElement) return;
    if (height !== told) tellHost({ diavolo: "height", height });
    told = height;
  };
  addEventListener("resize", tellHeight);
  tellHeight();
}

/** A page of its own has the browser's button for this. */
export function offerFullScreen() {
  if (!framed || !document.fullscreenEnabled) return;
  const button = byId("full-screen");
  button.hidden = false;
  button.addEventListener("click", () => {
    const changed = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    changed.catch(() => (button.hidden = true));
  });
  document.addEventListener("fullscreenchange", () => set(button, "aria-pressed", String(Boolean(document.fullscreenElement))));
}

/** @param {unknown} data */
function asJson(data) {
  try {
    return JSON.stringify(data);
  } catch {
    return "";
  }
}

/** @param {number} width The height depends on this alone, so a host that obeys starts no loop. */
function wantedHeight(width) {
  return Math.round(width < 640 ? 200 + width * 1.1 : 70 + width * 0.62);
}
