// The first screen: draw the table at once, then start Python and fetch the rest of the page.

/** @import {Board} from "./types.js" */
import { replayBufferedInput } from "./boot/input-buffer.js";
import { firstBoard, loadRecording, previewBoard, previewAppearance } from "./boot/preview.js";
import { showFailure } from "./boot/progress.js";
import { addStyles, byId, setAttribute } from "./dom.js";
import { parameter } from "./links/address.js";
import { page } from "./page-data.js";
import { showAppearance, showStatus } from "./panels/status.js";
import { isSiteStored, workerIsRunning } from "./python/supervisor.js";
import { Table } from "./table/table.js";

const root = document.documentElement;
/** Whether boot/guard.js has found a reason not to go on, and has said so. */
const isHalted = () => "halted" in root.dataset;

async function start() {
  // Stored files don't compete with the first table for the line, so they load while it is drawn.
  const storedRest = isSiteStored ? loadRest() : null;
  storedRest?.catch(() => {}); // it is reported below
  await workerIsRunning;
  setAttribute(root, "data-embed", parameter("embed") !== undefined);
  showAppearance(previewAppearance());
  if (isHalted()) return showOnlyGuide();
  const table = new Table(byId("table"));
  // If there is no preview the table stays empty until Python sends its first view.
  const shown = await firstBoard
    .then((board) => draw(table, board))
    .catch(async () => draw(table, await previewBoard(false)))
    .catch(() => null);
  if (isHalted()) return showOnlyGuide();

  // These are requested first and all at once. Otherwise they would wait behind Python's large files.
  // If the recording can't be loaded, input simply waits for Python.
  const recording = loadRecording(shown).catch(() => null);
  try {
    await (storedRest ?? loadRest());
    const { play } = await import("./play.js");
    play(table, shown, recording);
    replayBufferedInput();
  } catch (error) {
    // A browser remembers a module that failed, so only a reload fetches it again.
    byId("retry").addEventListener("click", () => location.reload());
    showFailure("download", String(error));
  }
}

function loadRest() {
  const styles = ["guide", "highlights", "panels", "dialogs"].map((name) => addStyles(`css/${name}.css`));
  return Promise.all([...styles, ...page.lateModules.map((name) => import(`./${name}`))]);
}

/** The guide can be read even where the game can't start. */
function showOnlyGuide() {
  addStyles("css/guide.css").catch(() => {});
}

/**
 * @param {Table} table
 * @param {Board} board
 */
function draw(table, board) {
  try {
    table.show(board);
  } catch (error) {
    table.board = null;
    throw error;
  }
  showStatus(board, false);
  setAttribute(root, "data-moves", board.moves);
  return board;
}

start();
