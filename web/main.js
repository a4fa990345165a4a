// The first screen: draw the table at once, then start Python and fetch the rest of the page.

/** @import {Board} from "./types.js" */
import { giveFirstInput } from "./boot/first-input.js";
import { fetchBook, firstBoard, previewBoard, previewLook } from "./boot/preview.js";
import { showFailure, showProgress } from "./boot/progress.js";
import { addStyles, byId, set } from "./dom.js";
import { parameter } from "./links/address.js";
import { page } from "./page-data.js";
import { showLook, showStatus } from "./panels/status.js";
import { Connection } from "./python/connection.js";
import { headStart } from "./python/supervisor.js";
import { Table } from "./table/table.js";

const root = document.documentElement;
/** Whether boot/guard.js has found a reason not to go on, and has said so. */
const halted = () => "halted" in root.dataset;

async function start() {
  await headStart;
  set(root, "data-embed", parameter("embed") !== undefined);
  showLook(previewLook());
  if (halted()) return;
  const table = new Table(byId("table"));
  // Python's own view follows, so a preview that can't be had is no failure.
  const shown = await firstBoard
    .then((board) => draw(table, board))
    .catch(async () => draw(table, await previewBoard(false)))
    .catch(() => null);
  if (halted()) return;

  // These are asked for first, and all at once, or they would queue behind Python's megabytes.
  const book = shown && fetchBook();
  const styles = ["css/panels.css", "css/dialogs.css"].map((name) => addStyles(name));
  const rest = Promise.all([...styles, ...page.later.map((name) => import(`./${name}`))]);
  const connection = new Connection({ onProgress: showProgress, onFail: showFailure });
  let retry = () => connection.retry();
  byId("retry").addEventListener("click", () => retry());
  try {
    await rest;
    const { play } = await import("./play.js");
    play(table, connection, shown, book);
    giveFirstInput();
  } catch (error) {
    // A browser remembers a module that failed, so only a reload fetches it again.
    retry = () => location.reload();
    connection.giveUp("download", String(error));
  }
}

/**
 * @param {Table} table
 * @param {Board} board
 */
function draw(table, board) {
  try {
    table.show(board);
  } catch (unfit) {
    table.board = null;
    throw unfit;
  }
  showStatus(board, false);
  set(root, "data-moves", board.moves);
  return board;
}

start();
