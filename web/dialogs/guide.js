// The how-to-play article under the table. Each game's is in that game's own static page.

/** @import {Board, Send} from "../types.js" */
import { page } from "../page-data.js";
import { byId } from "../dom.js";
import { HOME } from "../storage/previews.js";

const article = byId("guide");
let wanted = page.game;

/** @param {Board} board */
export async function showGuide({ game }) {
  if (game === wanted) return;
  wanted = game;
  try {
    const response = await fetch(new URL(page.pages[game].address, HOME));
    const other = new DOMParser().parseFromString(await response.text(), "text/html");
    const found = other.getElementById("guide");
    if (found && game === wanted) article.replaceChildren(...found.childNodes);
  } catch {
    wanted = ""; // no connection: try again with the next view
  }
}

/** @param {Send} send The article's link to the lesson needs no new page, and keeps a frame's address. */
export function listenToGuide(send) {
  article.addEventListener("click", (event) => {
    const name = /** @type {Element} */ (event.target).closest("[data-mode]")?.getAttribute("data-mode");
    if (!name) return;
    event.preventDefault();
    scrollTo(0, 0);
    send({ type: "mode", name });
  });
}

/** A dialog borrows the article itself, which in an iframe is the only way to it. */
export function lendGuide() {
  return article;
}

export function returnGuide() {
  if (article.parentElement !== byId("below")) byId("below").prepend(article);
}
