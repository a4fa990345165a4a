// The page in play: sends what happens to Python, and carries out each reply.

/** @import {AppEvent, Board, Reply, Send, View} from "./types.js" */
/** @import {Answer} from "./boot/book.js" */
/** @import {Connection} from "./python/connection.js" */
/** @import {Table} from "./table/table.js" */
import { previewLook } from "./boot/preview.js";
import { isDownloading } from "./boot/progress.js";
import { StandIn } from "./boot/stand-in.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { listenToGuide, showGuide } from "./dialogs/guide.js";
import { depart, languageFacts, listenToLanguageLinks } from "./dialogs/languages.js";
import { addStyles, byId, make, set, write } from "./dom.js";
import { Keyboard } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { follow, pairs, parameter } from "./links/address.js";
import { framed, listenToHost, offerFullScreen, tellHost } from "./links/embed.js";
import { page } from "./page-data.js";
import { Aids } from "./panels/aids.js";
import { Banner } from "./panels/banner.js";
import { Notices } from "./panels/notices.js";
import { showLook, showStatus } from "./panels/status.js";
import { Keeper } from "./storage/keeper.js";
import { keepOffline } from "./storage/offline.js";
import { HOME, storedPreview } from "./storage/previews.js";
import { Saves } from "./storage/saves.js";
import { noteLitter } from "./table/litter.js";
import { stillness } from "./table/motion.js";
import { sound } from "./table/sound.js";

const root = document.documentElement;
const SLOW_LINE_MS = 1200;
const DATE_MS = 15_000;
/** @type {Promise<unknown> | undefined} */
let courts;

/**
 * @param {Table} table
 * @param {Connection} connection
 * @param {Board | null} preview
 * @param {Promise<Response> | null} book The replies to that board's first moves.
 */
export function play(table, connection, preview, book) {
  /** @type {View | null} */
  let view = null;
  let nextTick = 0;

  /** For what happens to the page: held until Python can answer. @type {Send} */
  const report = (event) => connection.send(event);
  /** For what a Python that is still starting will learn anyway. @type {Send} */
  const mention = async (event) => (connection.ready ? connection.send(event) : undefined);
  /** For what the player does. @type {Send} */
  const send = (event) => (accepting() ? connection.send(event) : standIn.take(event));

  const saves = new Saves(report);
  const keeper = new Keeper(saves, report);
  const standIn = new StandIn(table, connection, {
    show: showAnswer,
    caughtUp: () => {
      showState();
      mention({ type: "tick" }); // which brings the clock up to the present
    },
  });
  const keyboard = new Keyboard(table, send);
  const pointer = new Pointer(table, send);
  const notices = new Notices(table, send);
  const aids = new Aids(table, send);
  const banner = new Banner(table, send);
  const dialogs = new Dialogs(send);
  const tools = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("[data-send]")));

  /** @param {boolean} dropped @returns {AppEvent} */
  const openEvent = (dropped) => ({
    type: "open",
    dropped,
    again: view !== null,
    ...keeper.opening(),
    query: pairs(view?.address ?? location.search),
    fragment: view ? [] : pairs(location.hash),
    play: view?.board.play ?? history.state?.play,
    opening: preview?.deal ? { game: preview.game, deal: preview.deal, play: preview.sharedLabel ? "" : preview.play } : null,
    ...standIn.handOver(),
    game: page.game,
    games: page.games,
    felt: page.felt,
    ...languageFacts(),
    site: HOME.href,
    release: page.release,
    contact: page.contact,
    browser: navigator.userAgent,
    framed,
    visible: !document.hidden,
    still: stillness.matches,
  });

  /** @param {boolean} dropped */
  function opening(dropped) {
    filePieces.length = 0; // the last Python may have died while it wrote a file
    return openEvent(dropped);
  }

  /** @param {Reply} reply */
  function carryOut(reply) {
    // Storing comes before showing, so that no move that was seen can be lost.
    keeper.keep(reply);
    const before = view;
    view = reply.view;
    draw(view);
    follow(view.address, view.board.play, view.board.game === page.game);
    if (!before) standIn.takenOver();
    showState();
    respond(reply);
    if (reply.download) download(reply.download);
    if (reply.departure) depart(reply.departure, report, () => saves.handOver());
    reply.host.forEach(tellHost);
    clearTimeout(nextTick);
    if (view.tick !== null) nextTick = window.setTimeout(() => mention({ type: "tick" }), view.tick);
    if (!before) settleIn(report);
  }

  /** @param {Answer} answer From the book, which knows nothing of the address. */
  function showAnswer(answer) {
    const chosen = Object.entries(previewLook()).filter(([, value]) => value);
    draw({ ...answer.view, look: { ...answer.view.look, ...Object.fromEntries(chosen) } });
    respond(answer);
  }

  /** @param {Answer} answer */
  function respond({ refused, spoken, sound: noise }) {
    if (refused) pointer.refused();
    if (spoken) announce(spoken);
    if (noise) sound(noise);
  }

  /** The start is over only when all that was held has been done. */
  function showState() {
    if (view && connection.ready && !standIn.holding) set(root, "data-state", view.state);
  }

  /** @param {View} next */
  function draw(next) {
    const { board } = next;
    keyboard.keepingFocus(next, () => {
      showLook(next.look);
      table.show(board);
      pointer.shown(next.marks);
      notices.show(next);
      aids.show(next.aids);
      banner.show(next.banner);
      dialogs.show(next.dialog);
    });
    showStatus(board, next.clockRuns);
    showGuide(board);
    for (const tool of tools) {
      set(tool, "aria-disabled", next.enabled[tool.id] === false && "true");
    }
    set(byId("light"), "data-verdict", next.light?.state);
    write(byId("light"), next.light?.label ?? "");
    set(byId("today"), "data-unplayed", next.today.unplayed);
    set(byId("today"), "aria-label", next.today.label);
    write(byId("unsaved"), next.unsaved);
    set(root, "data-moves", next.moves);
    noteLitter();
  }

  for (const tool of tools) {
    tool.addEventListener("click", () => {
      const event = /** @type {AppEvent} */ ({ type: tool.dataset.send, name: tool.dataset.name });
      // Held input may yet give a tool something to do.
      if (!tool.ariaDisabled || standIn.holding) send(event);
    });
  }
  table.layer.addEventListener("pointerdown", () => connection.paintFirst());
  document.addEventListener("visibilitychange", () => {
    mention({ type: "visibility", visible: !document.hidden });
  });
  stillness.addEventListener("change", () => mention({ type: "motion", still: stillness.matches }));
  addEventListener("hashchange", ({ newURL }) => {
    // A reply that came just before this event may already have removed the moves from `location`.
    const { search, hash } = new URL(newURL);
    if (view && parameter("moves", hash) !== undefined) report({ type: "link", query: pairs(search), fragment: pairs(hash) });
  });
  listenToHost(report);
  offerFullScreen();
  listenToGuide(send);
  watchTheDate(() => mention({ type: "midnight" }));
  // On a slow line play has begun, and no card should change its looks as Python takes over.
  setTimeout(() => isDownloading() && addCourts(), SLOW_LINE_MS);
  if (preview) {
    // As much of a view as the keyboard needs, so that keys can be held too.
    const keys = String(storedPreview("keys")?.live ?? page.keys);
    keyboard.keepingFocus(/** @type {View} */ ({ board: preview, keys, marks: {} }), () => {});
  }
  const opened = Promise.all([saves.ready, preview && book && standIn.openBook(preview, book)]);
  opened.then(() => connection.attend({ opening, readFirst: (prefixes) => saves.readFirst(prefixes), onReply: carryOut }));
}

function accepting() {
  return root.dataset.state === "playing" || root.dataset.state === "won";
}

function addCourts() {
  courts ??= addStyles("deck-late.css").catch(() => {}); // the simple court cards will do without it
}

/** @param {Send} report Fetch what could wait until the game was playable. */
function settleIn(report) {
  addCourts();
  listenToLanguageLinks(report);
  keepOffline({
    onReady: () => report({ type: "offline", update: false }),
    onUpdate: () => report({ type: "offline", update: true }),
    onMoved: () => report({ type: "moved" }),
  });
}

/** @param {() => void} onNewDay A timer set for midnight would be late after the device has slept. */
function watchTheDate(onNewDay) {
  let day = new Date().toDateString();
  setInterval(() => {
    const [before, now] = [day, new Date().toDateString()];
    day = now;
    if (now !== before) onNewDay();
  }, DATE_MS);
}

/** @param {string} text */
function announce(text) {
  // A new paragraph each time, so that the same words are spoken again and none cuts another short.
  // While a dialog is open, a screen reader hears nothing outside it.
  const region = byId(document.querySelector("dialog[open]") ? "dialog-spoken" : "spoken");
  region.append(make("p", {}, text));
  if (region.childElementCount > 3) region.firstElementChild?.remove();
}

/** The pieces of the file that Python is writing. @type {string[]} */
const filePieces = [];

/** @param {NonNullable<Reply["download"]>} piece */
function download({ name, text }) {
  filePieces.push(text);
  if (!name) return;
  const href = URL.createObjectURL(new Blob(filePieces.splice(0), { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
