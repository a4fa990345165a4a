// Percentages as a line, stretched to whatever box holds it.

import { makeSvg } from "../dom.js";

/** @param {number[]} percents At least two. */
export function plot(percents) {
  const last = percents.length - 1;
  const line = percents.map((percent, nth) => `${nth},${100 - percent}`).join(" ");
  return makeSvg(
    "svg",
    { class: "plot", viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    makeSvg("path", { d: `M0 50H${last}` }),
    makeSvg("polygon", { points: `0,100 ${line} ${last},100` }),
    makeSvg("polyline", { points: line }),
  );
}
