// Connects the parts of the page. It sends each event to Python, and applies each reply.

/** @import {AppEvent, Board, Reply, Send, View} from "./types.js" */
/** @import {LoadedRecording} from "./boot/preview.js" */
/** @import {Answer} from "./boot/recorded-reply-lookup.js" */
/** @import {Table} from "./table/table.js" */
import { previewAppearance } from "./boot/preview.js";
import { isDownloading, showFailure, showProgress } from "./boot/progress.js";
import { takeEarlyInput } from "./boot/early-input.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { handleGuideLinks, loadGuideForGame } from "./dialogs/guide.js";
import { goToLanguage, languageFields, listenToLanguageLinks } from "./dialogs/languages.js";
import { addStyles, byId, make, setAttribute, setText } from "./dom.js";
import { Keyboard } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { syncAddress, parameterPairs, holdsGame } from "./links/address.js";
import { framed, listenToHost, offerFullScreen, postToHost } from "./links/embed.js";
import { page } from "./page-data.js";
import { Aids } from "./panels/aids.js";
import { WinCard } from "./panels/win-card.js";
import { Notices } from "./panels/notices.js";
import { showAppearance, showStatus } from "./panels/status.js";
import { Connection } from "./python/connection.js";
import { ReplyStorage } from "./storage/reply-storage.js";
import { storeForOffline } from "./storage/offline.js";
import { LANGUAGE_HOME_URL, storedPreview } from "./storage/previews.js";
import { Saves } from "./storage/saves.js";
import { countDrawnView } from "./table/garbage-collection.js";
import { reducedMotionQuery } from "./table/animation.js";
import { playSound } from "./table/sound.js";

const root = document.documentElement;
const SLOW_CONNECTION_MS = 1200;
const DATE_CHECK_MS = 15_000;
/** @type {Promise<unknown> | undefined} */
let courtCardStyles;

/**
 * @param {Table} table
 * @param {Board | null} preview
 * @param {Promise<LoadedRecording | null>} recording The replies to that board's first moves.
 */
export function play(table, preview, recording) {
  /** @type {View | null} */
  let view = null;
  let nextTick = 0;
  const connection = new Connection({ onProgress: showProgress, onFail: showFailure });
  byId("retry").addEventListener("click", () => connection.retry());

  /** Sends something that happened to the page. It waits in a queue until Python can answer. @type {Send} */
  const report = (event) => connection.send(event);
  /** The same, but dropped while Python is starting, because the `open` event will carry that fact. @type {Send} */
  const reportIfReady = async (event) => (connection.ready ? connection.send(event) : undefined);
  /** Sends something that the player did. @type {Send} */
  const send = (event) => (isPythonReady() ? connection.send(event) : earlyInput.send(event));

  const saves = new Saves(report);
  const replyStorage = new ReplyStorage(saves, report);
  const earlyInput = takeEarlyInput(preview, recording, {
    table,
    connection,
    show: showAnswer,
    caughtUp: () => {
      showState();
      reportIfReady({ type: "tick" }); // which brings the clock up to the present
    },
  });
  const keyboard = new Keyboard(table, send);
  const pointer = new Pointer(table, send);
  const notices = new Notices(table, send);
  const aids = new Aids(table, send);
  const winCard = new WinCard(table, send);
  const dialogs = new Dialogs(send);
  const toolButtons = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("[data-send]")));

  /** @param {boolean} eventDropped @returns {AppEvent} */
  const openEvent = (eventDropped) => ({
    type: "open",
    eventDropped,
    restarted: view !== null,
    ...replyStorage.openEventFields(),
    query: parameterPairs(view?.address ?? location.search),
    fragment: view ? [] : parameterPairs(location.hash),
    play: view?.board.play ?? history.state?.play,
    previewed: preview?.deal ? { game: preview.game, deal: preview.deal, play: preview.sharedLabel ? "" : preview.play } : null,
    ...earlyInput.handOver(),
    game: page.game,
    games: page.games,
    felt: page.felt,
    ...languageFields(),
    site: LANGUAGE_HOME_URL.href,
    release: page.release,
    contact: page.contact,
    browser: navigator.userAgent,
    framed,
    visible: !document.hidden,
    reducedMotion: reducedMotionQuery.matches,
  });

  /** @param {boolean} eventDropped */
  function openEventForNewPython(eventDropped) {
    filePieces.length = 0; // the last Python may have died while it wrote a file
    return openEvent(eventDropped);
  }

  /** @param {Reply} reply */
  function applyReply(reply) {
    // The reply is stored before it is drawn, so that a move that the player has seen can't be lost.
    replyStorage.store(reply);
    const before = view;
    view = reply.view;
    draw(view);
    syncAddress(view.address, view.board.play, view.board.game === page.game);
    if (!before) earlyInput.finishHandOver();
    showState();
    giveFeedback(reply);
    if (reply.download) download(reply.download);
    if (reply.languageChange) goToLanguage(reply.languageChange, report, () => saves.handOver());
    reply.host.forEach(postToHost);
    clearTimeout(nextTick);
    if (view.tick !== null) nextTick = window.setTimeout(() => reportIfReady({ type: "tick" }), view.tick);
    if (!before) loadDeferredFeatures(report);
  }

  /** @param {Answer} answer A recorded reply. It lacks the theme and felt that the address asks for, so they are added. */
  function showAnswer(answer) {
    const chosen = Object.entries(previewAppearance()).filter(([, value]) => value);
    draw({ ...answer.view, appearance: { ...answer.view.appearance, ...Object.fromEntries(chosen) } });
    giveFeedback(answer);
  }

  /** @param {Answer} answer */
  function giveFeedback({ refused, spoken, sound: soundName }) {
    if (refused) pointer.shakeRefusedCards();
    if (spoken) announce(spoken);
    if (soundName) playSound(soundName);
  }

  /** The page stays in its loading state until all the queued input has been answered. */
  function showState() {
    if (view && connection.ready && !earlyInput.hasQueuedInput()) setAttribute(root, "data-state", view.state);
  }

  /** @param {View} next */
  function draw(next) {
    const { board } = next;
    keyboard.drawKeepingFocus(next, () => {
      showAppearance(next.appearance);
      table.show(board);
      pointer.onViewDrawn(next.highlights);
      notices.show(next);
      aids.show(next.aids);
      winCard.show(next.winCard);
      if (next.dialog) winCard.stopAnimation();
      dialogs.show(next.dialog);
    });
    showStatus(board, next.clockRuns);
    loadGuideForGame(board);
    for (const tool of toolButtons) {
      setAttribute(tool, "aria-disabled", next.enabled[tool.id] === false && "true");
    }
    setAttribute(byId("winnable-light"), "data-verdict", next.winnableLight?.state);
    setText(byId("winnable-light"), next.winnableLight?.label ?? "");
    setAttribute(byId("today"), "data-unplayed", next.today.unplayed);
    setAttribute(byId("today"), "aria-label", next.today.label);
    setText(byId("unsaved-label"), next.unsaved);
    setAttribute(root, "data-moves", next.moves);
    countDrawnView();
  }

  for (const tool of toolButtons) {
    tool.addEventListener("click", () => {
      const event = /** @type {AppEvent} */ ({ type: tool.dataset.send, name: tool.dataset.name });
      // A disabled button still sends its event, because the queued input may enable it.
      if (!tool.ariaDisabled || earlyInput.hasQueuedInput()) send(event);
    });
  }
  table.layer.addEventListener("pointerdown", () => connection.delayRepliesOneFrame());
  document.addEventListener("visibilitychange", () => {
    reportIfReady({ type: "visibility", visible: !document.hidden });
  });
  reducedMotionQuery.addEventListener("change", () => reportIfReady({ type: "motion", reducedMotion: reducedMotionQuery.matches }));
  addEventListener("hashchange", ({ newURL }) => {
    // A reply that came just before this event may already have removed the moves from `location`.
    const { search, hash } = new URL(newURL);
    if (view && holdsGame(hash)) report({ type: "link", query: parameterPairs(search), fragment: parameterPairs(hash) });
  });
  listenToHost(report);
  offerFullScreen();
  handleGuideLinks(send);
  watchTheDate(() => reportIfReady({ type: "midnight" }));
  // On a slow connection the player is already playing, so the court cards should not wait for Python.
  setTimeout(() => isDownloading() && loadCourtCards(), SLOW_CONNECTION_MS);
  if (preview) {
    // The keyboard needs this much of a view before it can queue key presses.
    const keys = String(storedPreview("keys")?.live ?? page.keys);
    keyboard.drawKeepingFocus(/** @type {View} */ ({ board: preview, keys, highlights: {} }), () => {});
  }
  const opened = Promise.all([saves.ready, earlyInput.restored]);
  opened.then(() => connection.attachPage({
    openEvent: openEventForNewPython,
    readFirst: (prefixes) => saves.readFirst(prefixes),
    onReply: applyReply,
    onRecording: (recorded) => replyStorage.storeRecording(recorded),
  }));
}

function isPythonReady() {
  return root.dataset.state === "playing" || root.dataset.state === "won";
}

function loadCourtCards() {
  courtCardStyles ??= addStyles("deck-late.css").catch(() => {}); // the simple court cards will do without it
}

/**
 * Fetch the things that could wait until the game was playable.
 * @param {Send} report
 */
function loadDeferredFeatures(report) {
  loadCourtCards();
  listenToLanguageLinks(report);
  storeForOffline({
    onReady: () => report({ type: "offline", update: false }),
    onUpdate: () => report({ type: "offline", update: true }),
    onMoved: () => report({ type: "moved" }),
  });
}

/**
 * This polls the date, because a timer set for midnight would be late after the device has slept.
 * @param {() => void} onNewDay
 */
function watchTheDate(onNewDay) {
  let day = new Date().toDateString();
  setInterval(() => {
    const [before, now] = [day, new Date().toDateString()];
    day = now;
    if (now !== before) onNewDay();
  }, DATE_CHECK_MS);
}

/** @param {string} text */
function announce(text) {
  // Each text gets a new paragraph, so that a screen reader repeats it and doesn't cut the last one short.
  // While a dialog is open, a screen reader hears nothing outside it.
  const region = byId(document.querySelector("dialog[open]") ? "dialog-announcements" : "announcements");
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
