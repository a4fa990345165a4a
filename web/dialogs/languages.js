// Going to another language's page, and remembering the choice. Python says where that page is.

/** @import {Reply, Send} from "../types.js" */
import { page } from "../page-data.js";
import { flushPreviews, LANGUAGE, SITE, storedPreview, storePreview } from "../storage/previews.js";
import { framed } from "../links/embed.js";

/** What the opening event says of languages. */
export function languageFacts() {
  return { language: LANGUAGE, languages: page.languages, chosen: storedPreview("language"), liked: [...navigator.languages] };
}

/**
 * @param {NonNullable<Reply["departure"]>} departure
 * @param {Send} send
 * @param {() => void} beforeLeaving
 */
export async function depart({ language, address }, send, beforeLeaving) {
  const target = new URL(address, SITE);
  // A table that works is not given up for the browser's error page. A frame with no origin may
  // be refused a look at the answer, but still learns that there was one.
  const answer = await fetch(target, { mode: self.origin === "null" ? "no-cors" : "cors" }).catch(() => null);
  if (!answer || answer.status >= 400) return send({ type: "language", code: language, unreached: true });
  if (!framed) storePreview("language", language); // boot/guard.js reads it
  flushPreviews();
  if (language === LANGUAGE) return undefined;
  beforeLeaving();
  try {
    // Unlike a new address, a reload keeps the tab's note of which game is on the table.
    history.replaceState(history.state, "", target);
    return location.reload();
  } catch {
    return location.replace(target); // a sandboxed frame
  }
}

/** @param {Send} send The footer's links are a choice too, and take the game along. */
export function listenToLanguageLinks(send) {
  document.getElementById("languages")?.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    scrollTo(0, 0);
    send({ type: "language", code: link.hreflang });
  });
}
