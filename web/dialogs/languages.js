// Going to another language's page, and remembering the choice. Python says where that page is.

/** @import {Reply, Send} from "../types.js" */
import { page } from "../page-data.js";
import { flushPreviews, LANGUAGE, SITE_URL, storedPreview, storePreview } from "../storage/previews.js";
import { framed } from "../links/embed.js";

/** The fields of the `open` event that are about languages. */
export function languageFields() {
  return { language: LANGUAGE, languages: page.languages, chosenLanguage: storedPreview("language"), browserLanguages: [...navigator.languages] };
}

/**
 * @param {NonNullable<Reply["languageChange"]>} languageChange
 * @param {Send} send
 * @param {() => void} beforeLeaving
 */
export async function goToLanguage({ language, address }, send, beforeLeaving) {
  const target = new URL(address, SITE_URL);
  // Check that the other page can be fetched, so that the player never lands on the browser's error page.
  // A sandboxed frame can't read the response, but it still learns that there was one.
  const answer = await fetch(target, { mode: self.origin === "null" ? "no-cors" : "cors" }).catch(() => null);
  if (!answer || answer.status >= 400) return send({ type: "language", code: language, unreachable: true });
  if (!framed) storePreview("language", language); // boot/guard.js reads it
  flushPreviews();
  if (language === LANGUAGE) return undefined;
  beforeLeaving();
  makeIconLinksAbsolute();
  try {
    // Unlike a new address, a reload keeps the tab's note of which game is on the table.
    history.replaceState(history.state, "", target);
    return location.reload();
  } catch {
    return location.replace(target); // a sandboxed frame
  }
}

/** When the address changes to another folder, the browser would look for the page's icons there. */
function makeIconLinksAbsolute() {
  for (const link of document.querySelectorAll("link")) {
    if (link.rel.endsWith("icon")) link.setAttribute("href", link.href);
  }
}

/** @param {Send} send A language link in the footer is sent as an event, so that the game in play is kept. */
export function listenToLanguageLinks(send) {
  document.getElementById("languages")?.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    scrollTo(0, 0);
    send({ type: "language", code: link.hreflang });
  });
}
