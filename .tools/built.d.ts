// Constants that the build writes at the top of a script (py/diavolo/site/build.py).

/** A file's address, relative to the site's root, and its size in bytes. */
interface Download {
  path: string;
  size: number;
}

/** In python/start.js: where Python's parts are. */
declare const RUNTIME: {
  root: string;
  pyodide: string;
  lock: object;
  wasm: Download;
  stdlib: Download;
  micropip: Download;
  wheel: Download;
  lateParts: Record<string, Download>;
  words: Record<string, Download>;
};

/** In service-worker.js: the release's folder, the SHA-256 of each of its files, and which of them
    belong to one language, by its code. */
declare const RELEASE: {
  assets: string;
  files: Record<string, string>;
  languages: Record<string, { folder: string; files: string[] }>;
};
