// Passes the saves that could not be stored to the next page in this tab, when the language changes.
//
// They travel in the tab's history, which no other site can write to. A sandboxed frame may not
// change its history, so there they travel in the frame's name. Such a frame stores nothing, so
// whatever a host page might put in that name can do no lasting harm.

/** @import {Write} from "./keys.js" */
import { parseOrNull } from "./database.js";

const isSandboxed = self.origin === "null";

/** @param {Write[][]} batches */
export function leaveHandover(batches) {
  if (isSandboxed) window.name = JSON.stringify({ handover: batches, name: window.name });
  else history.replaceState({ ...history.state, handover: batches }, "");
}

/** @returns {unknown} */
export function takeHandover() {
  const { handover, ...rest } = (isSandboxed ? parseOrNull(window.name) : history.state) ?? {};
  if (handover && isSandboxed) window.name = rest.name;
  else if (handover) history.replaceState(rest, "");
  return handover;
}
