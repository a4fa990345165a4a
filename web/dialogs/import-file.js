// Reads the file that the player has chosen to import, and passes it to Python a batch at a time.
// A long history can be far more than Python could parse between two events. Python checks it all.

/** @import {Send} from "../types.js" */
import { BATCH_SIZE } from "../storage/keys.js";

/**
 * @param {File} file
 * @param {number} limit A larger file is not read at all.
 * @param {Send} send
 */
export async function importFile(file, limit, send) {
  const read = file.size > limit ? null : await readExport(file).catch(() => null);
  const [header, entries, aside] = [read?.header ?? null, read?.entries ?? [], read?.aside ?? []];
  await send({ type: "import", size: file.size, header });
  while (entries.length || aside.length) {
    await send({ type: "import-entries", entries: entries.splice(0, BATCH_SIZE), aside: aside.splice(0, BATCH_SIZE) });
  }
}

/** @param {File} file It may be in UTF-8, or in the UTF-16 that some Windows editors save. */
async function readExport(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  const { format, version, ...sections } = JSON.parse(new TextDecoder(encoding).decode(bytes)) ?? {};
  const [entries, aside] = [sections.entries, sections.aside].map((section) =>
    section && Object.getPrototypeOf(section) === Object.prototype
      ? Object.entries(section).map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)])
      : undefined,
  );
  const header = {
    format: typeof format === "string" ? format.slice(0, 100) : null,
    version: Number.isSafeInteger(version) ? version : null,
    count: entries && aside ? entries.length + aside.length : null,
  };
  return { header, entries, aside };
}
