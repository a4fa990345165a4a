// node run.mjs PYODIDE STDLIB FOLDER SCRIPT: call a script's main() in Pyodide, in FOLDER.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`).href);
const { info } = JSON.parse(readFileSync(`${indexURL}/pyodide-lock.json`, "utf8"));
try {
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: { info, packages: {} },
    packageBaseUrl: indexURL,
    // These make the bytecode reproducible, keep __pycache__ out of the folder, and leave out the
    // column numbers, which are a fifth of the bytecode. A traceback still gives its lines.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
  await pyodide.globals.get("main")();
} catch (error) {
  // Left alone, Node would print the whole of Pyodide's one-line source first.
  console.error(error.message ?? error);
  process.exitCode = 1;
}
