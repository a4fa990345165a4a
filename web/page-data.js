// What the build has written into the page for its scripts.

/** @import {Language} from "./types.js" */

/**
 * @typedef {object} PageData
 * @property {string} game The id of this page's own game.
 * @property {string[]} games
 * @property {Record<string, {publicId: string, title: string, address: string}>} pages The page of each game, and its id in addresses.
 * @property {Language[]} languages
 * @property {string[]} modes The modes that an address can open.
 * @property {string | null} felt
 * @property {number} format The format that a stored board must have to be drawn.
 * @property {Record<string, number>} firstDealCounts How many first deals have been built for each game.
 * @property {string} keys
 * @property {string[]} lateModules The modules that load after the first screen.
 * @property {string} release
 * @property {string | null} contact
 * @property {Record<string, string>} words
 */

/** @type {PageData} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");
