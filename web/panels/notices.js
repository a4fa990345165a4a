// Shows the notice under the cards, with its buttons and a review's timeline, and the Finish button.

/** @import {Notice, Send, View} from "../types.js" */
/** @import {Table} from "../table/table.js" */
import { makeButton, byId, replaceKeepingFocus, setAttribute, setText } from "../dom.js";
import { TimelineSlider } from "./timeline.js";

const CLOSED_AID_HEIGHT = 44;
/** Two lines and their padding, in ems. */
const MIN_TEXT_HEIGHT = 2.75;
/** Four lines and their padding, in ems. */
const MIN_LARGE_PRINT_HEIGHT = 5.15;
/** The last of these is the usual size. */
const SMALLER_LARGE_PRINT = ["93%", "86%", "80%"];

export class Notices {
  /** @type {Notice | null} */
  #notice = null;
  #buttonsJson = "";
  #isAidsAreaInUse = false;
  #table;
  #send;
  #timeline;

  /**
   * @param {Table} table
   * @param {Send} send
   */
  constructor(table, send) {
    this.#send = send;
    this.#table = table;
    table.root.addEventListener("cards-positioned", () => this.#limitHeight());
    const watcher = new ResizeObserver(makeFocusableIfScrolling); // the browser's text size can change under a notice
    for (const id of ["notice-message", "notice-title", "notice-text"]) watcher.observe(byId(id));
    byId("dismiss").addEventListener("click", () => this.#notice && send(this.#notice.close));
    byId("finish").addEventListener("click", () => send({ type: "finish" }));
    this.#timeline = new TimelineSlider(send);
  }

  /** @param {View} view */
  show({ notice, finish, aids }) {
    this.#notice = notice;
    this.#isAidsAreaInUse = Boolean(finish) || aids.length > 0;
    setAttribute(byId("finish"), "hidden", !finish);
    setText(byId("finish"), finish?.label ?? "");
    setAttribute(byId("notice"), "hidden", !notice);
    // A notice with a title puts even a single button on its own line, so that the text has the full width.
    const count = (notice?.buttons.length ?? 0) * (notice?.title ? 2 : 1);
    setAttribute(byId("notice"), "data-buttons", notice?.timeline ? "timeline" : Math.min(count, 2));
    setAttribute(byId("notice"), "data-tone", notice?.tone);
    for (const id of ["notice-message", "notice-buttons"]) setAttribute(byId(id), "lang", notice?.language);
    setAttribute(byId("notice-text"), "dir", notice?.language && "auto");
    setText(byId("notice-title"), notice?.title ?? "");
    setText(byId("notice-text"), notice?.text ?? "");
    const buttons = notice?.buttons ?? [];
    const buttonsJson = JSON.stringify(buttons);
    if (buttonsJson !== this.#buttonsJson) {
      this.#buttonsJson = buttonsJson;
      replaceKeepingFocus(byId("notice-buttons"), buttons.map((button) => makeButton(button, this.#send)));
    }
    this.#timeline.show(notice?.timeline, notice?.title);
    this.#limitHeight();
  }

  /**
   * A long notice grows upwards over the empty felt. If that is not enough, the timeline shrinks, and then the text
   * scrolls. It covers a card only if two lines would not fit otherwise, or four in Large print. Large print
   * gets smaller before it scrolls, because a message that is cut short is harder to read than one of the usual size.
   */
  #limitHeight() {
    const { layout, drawnPiles } = this.#table;
    if (!layout || !this.#notice) return;
    const { noticeArea, aidsArea } = layout;
    const cards = Array.from(drawnPiles.values(), ({ rect, cards }) => ({ ...rect, y: cards.at(-1)?.y ?? rect.y }));
    const aids = { ...aidsArea, h: Math.min(aidsArea.h, Math.max(CLOSED_AID_HEIGHT, aidsArea.h / 2)) }; // the seen cards can shrink
    const above = [...(this.#isAidsAreaInUse ? [aids] : []), ...cards].filter(({ x, y, w }) => y < noticeArea.y && x < noticeArea.x + noticeArea.w && x + w > noticeArea.x);
    const ceiling = Math.max(0, ...above.map(({ y, h }) => y + h)) + 3;
    const [notice, words] = [byId("notice"), byId("notice-message")];
    const room = noticeArea.h + Math.max(0, noticeArea.y - ceiling);
    notice.style.maxHeight = `${room}px`;
    notice.style.fontSize = "";
    this.#timeline.shrinkWhile(() => overflows(words) || overflows(notice));
    if (overflows(words)) {
      notice.style.maxHeight = "";
      const spare = words.clientHeight - minTextHeight() * parseFloat(getComputedStyle(words).fontSize);
      const wanted = Math.max(room, notice.offsetHeight - Math.max(0, spare));
      notice.style.maxHeight = `${Math.min(wanted, noticeArea.y + noticeArea.h)}px`;
    }
    for (const size of isLargePrint() ? SMALLER_LARGE_PRINT : []) {
      if (overflows(words)) notice.style.fontSize = size;
    }
    makeFocusableIfScrolling();
  }
}

function isLargePrint() {
  return document.documentElement.dataset.index === "large";
}

/** @returns {number} How much of a message must show without scrolling, in ems. */
function minTextHeight() {
  if (!isLargePrint()) return MIN_TEXT_HEIGHT;
  // A column has no cards above it, so its message may grow over the aids.
  return byId("notice-area").dataset.shape === "column" ? Infinity : MIN_LARGE_PRINT_HEIGHT;
}

/** @param {HTMLElement} element */
function overflows(element) {
  return element.scrollHeight > element.clientHeight + 1;
}

function makeFocusableIfScrolling() {
  const words = byId("notice-message");
  setAttribute(words, "tabindex", overflows(words) && 0);
}
