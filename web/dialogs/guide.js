// The how-to-play article under the table. For another game, it is fetched from that game's page.

/** @import {Board, Send} from "../types.js" */
import { page } from "../page-data.js";
import { byId } from "../dom.js";
import { LANGUAGE_HOME_URL } from "../storage/previews.js";

const article = byId("guide");
let guideGame = page.game;

/** @param {Board} board */
export async function loadGuideForGame({ game }) {
  if (game === guideGame) return;
  guideGame = game;
  try {
    const response = await fetch(new URL(page.pages[game].address, LANGUAGE_HOME_URL));
    const other = new DOMParser().parseFromString(await response.text(), "text/html");
    const found = other.getElementById("guide");
    if (found && game === guideGame) article.replaceChildren(...found.childNodes);
  } catch {
    guideGame = ""; // no connection: try again with the next view
  }
}

/** @param {Send} send The article's link to the lesson is sent as an event, so that the page doesn't reload. */
export function handleGuideLinks(send) {
  article.addEventListener("click", (event) => {
    const name = /** @type {Element} */ (event.target).closest("[data-mode]")?.getAttribute("data-mode");
    if (!name) return;
    event.preventDefault();
    scrollTo(0, 0);
    send({ type: "mode", name });
  });
}

/** The article is moved into a dialog to be shown there. In an iframe that is the only way to read it. */
export function guideArticle() {
  return article;
}

export function putGuideBelowGame() {
  if (article.parentElement !== byId("below-game")) byId("below-game").prepend(article);
}
