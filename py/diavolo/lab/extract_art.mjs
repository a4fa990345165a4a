// Writes site/deck/ranks.json and site/deck/courts.json from their third-party sources.
// Usage: node extract_art.mjs FOLDER, where FOLDER has the packages that docs/contributing.md lists.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import process from "node:process";
import { URL } from "node:url";

if (process.argv.length !== 3) throw new Error("Usage: node extract_art.mjs FOLDER");
const modules = resolve(process.argv[2], "node_modules");
const require = createRequire(`${modules}/`);
const { optimize } = require("svgo");
const fontkit = require("fontkit");

const CAP_HEIGHT = 190; // twice the size it is drawn at, so that whole numbers are fine enough
const MAX_WIDTH = 200;
const INKS = ["gold", "red", "blue", "black", "lines", "hairlines"];

/** The shortest path with whole-number coordinates. */
function shortestPath(path) {
  const plugins = [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: false } }];
  const svg = `<svg><path stroke="red" stroke-linecap="round" d="${path}"/></svg>`;
  return optimize(svg, { plugins }).data.match(/ d="([^"]*)"/)[1];
}

/** Each rank's outline, narrowed to suit a corner, centred on x = 0 with its top at y = 0. */
function rankOutlines() {
  const font = fontkit.openSync(`${modules}/@fontsource/besley/files/besley-latin-800-normal.woff`);
  const fit = (letter, centre, widest, height = CAP_HEIGHT) => {
    const { path, bbox } = font.glyphForCodePoint(letter.codePointAt(0));
    const tall = height / bbox.height;
    const wide = Math.min((0.94 * CAP_HEIGHT) / font.capHeight, widest / bbox.width);
    const left = centre - (wide * (bbox.minX + bbox.maxX)) / 2;
    return path.transform(wide, 0, 0, -tall, left, tall * bbox.maxY).toSVG();
  };
  const special = {
    T: fit("1", -66, 92) + fit("0", 56, 140),
    Q: fit("Q", 0, MAX_WIDTH, 1.11 * CAP_HEIGHT), // its tail has to stay in the uncovered strip
  };
  // After the ranks come the letters that other languages' packs carry.
  const outline = (rank) => shortestPath(special[rank] ?? fit(rank, 0, MAX_WIDTH));
  return [..."A23456789TJQKBDRVW"].map((rank) => [rank, outline(rank)]);
}

/** Half of each double-headed figure, one path for each ink, in a box of 1300 by 2000. */
function courtFigures() {
  const source = readFileSync(`${modules}/@letele/playing-cards/dist/index.esm.js`, "utf8");
  const body = source.replace(/^(import|export) .*$/gm, "");
  const React = { createElement: (tag, props, ...children) => ({ tag, ...props, children }) };
  const court = (rank, suit) => {
    const draw = new Function("React", "_extends", `${body}; return Svg${suit}${rank}`);
    const parts = draw(React, Object.assign)({}).children.filter(Boolean);
    const symbols = parts.find((part) => part.tag === "defs").children;
    const layers = parts
      .filter((part) => part.tag === "use" && part.width === 164.8 && !part.transform)
      .map((part) => symbols.find((symbol) => `#${symbol.id}` === part.xlinkHref).children);
    if (layers.length !== INKS.length) throw new Error(`${rank}${suit}: unexpected layers`);
    const paths = (layer) => layer.filter((part) => part.tag === "path").map(({ d }) => shortestPath(d));
    return {
      ...Object.fromEntries(INKS.map((ink, index) => [ink, paths(layers[index]).join("")])),
      pip_on_right: parts.find((part) => part.width === 55.68).x > 0,
      // The small suit signs on the robes.
      badges: layers
        .flat()
        .filter((part) => part.tag === "use")
        .map(({ transform = "", width, x = 0, y = 0 }) => [transform, x + width / 2, y + width / 2, width]),
    };
  };
  return [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => [rank + suit, court(rank, suit)]));
}

function save(name, entries) {
  const lines = entries.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  writeFileSync(new URL(`../site/deck/${name}`, import.meta.url), `{\n${lines.join(",\n")}\n}\n`);
}

save("ranks.json", rankOutlines());
save("courts.json", courtFigures());
