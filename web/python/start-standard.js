// In the worker: start Pyodide in the way that its manual shows, with none of the short cuts in start.js.
// `diavolo build --stock-pyodide` ships this file under that name, with RUNTIME at its top.

/** @import {Python, ReportProgress, StartOptions} from "./start.js" */

/** @param {string} path */
const urlOf = (path) => new URL(RUNTIME.root + path, import.meta.url).href;

/**
 * @param {ReportProgress} report
 * @param {StartOptions} options
 * @param {Promise<unknown>} pageIsLoaded Resolves when the page has its own files.
 * @returns {Promise<Python>}
 */
export async function startPython(report, { language }, pageIsLoaded) {
  await pageIsLoaded;
  const indexURL = urlOf(RUNTIME.pyodide);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  report(0.1, "python");
  const pyodide = await loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents: RUNTIME.lock });
  report(0.8, "install");
  await pyodide.loadPackage(urlOf(RUNTIME.micropip.path));
  await pyodide.pyimport("micropip").install(urlOf(RUNTIME.wheel.path));
  const { body } = await fetch(urlOf(RUNTIME.words[language].path));
  const words = await new Response(body?.pipeThrough(new DecompressionStream("deflate"))).text();
  // Here the wheel holds everything, so no part is ever wanted.
  return { app: pyodide.pyimport("diavolo.app").App.speaking(words), pyimport: (name) => pyodide.pyimport(name), loadPart: async () => false };
}
