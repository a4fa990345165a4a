// Lights on the table: what is held or hinted at, and where it can go.

/** @import {Mark, Marks} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, make, set } from "../dom.js";
import { showArrows } from "./arrows.js";
import { stillness } from "./motion.js";

let traced = "";

/**
 * @param {Table} table
 * @param {Marks} marks
 */
export function showMarks(table, marks) {
  /** @type {Map<Element, string>} */
  const wanted = new Map();
  for (const name of /** @type {const} */ (["alternative", "hint", "held"])) {
    const mark = marks[name];
    if (!mark) continue;
    for (const id of mark.to) wanted.set(table.topOf(id), `${name}-target`);
    wanted.set(table.topOf(mark.pile), name);
    for (const { element } of table.stack(mark.pile).cards.slice(-mark.size)) wanted.set(element, name);
  }
  for (const id of marks.faults ?? []) wanted.set(table.topOf(id), "fault");
  for (const { pile, index } of marks.plan ?? []) {
    const { cards, base } = table.stack(pile);
    const element = cards[index]?.element ?? (cards.length ? null : base);
    if (element && !wanted.has(element)) wanted.set(element, "hint");
  }
  for (const element of table.layer.querySelectorAll("[data-mark]")) {
    if (!wanted.has(element)) set(element, "data-mark", null);
  }
  for (const [element, name] of wanted) set(element, "data-mark", name);
  label(table, marks.held?.says ?? {}, marks.held?.to ?? []);

  // Hints and refusals speak of piles by number.
  set(table.root, "data-numbered", Boolean(marks.hint ?? marks.faults));
  showArrows(table, marks.held ? [] : (marks.plan ?? []));
  const hint = JSON.stringify(marks.hint ?? null);
  if (hint === traced) return;
  traced = hint;
  for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
  if (marks.hint?.to.length && !marks.plan && !stillness.matches) trace(table, marks.hint);
}

/**
 * Write on each lit place what the move would do there.
 * @param {Table} table
 * @param {Record<string, string>} says
 * @param {string[]} lit Any other place is the one that the cards would leave.
 */
function label(table, says, lit) {
  for (const old of table.layer.querySelectorAll(".says")) old.remove();
  for (const button of table.layer.querySelectorAll("[aria-describedby]")) set(button, "aria-describedby", null);
  for (const [pile, text] of Object.entries(says)) {
    // On a card that is being dragged, it would be under the finger.
    const { cards, base } = table.stack(pile);
    const place = cards.findLast((card) => !table.lifted.has(card))?.element ?? base;
    const id = `says-${pile}`;
    place.append(make("span", { id, class: lit.includes(pile) ? "says" : "says behind", "aria-hidden": "true" }, text));
    set(place.querySelector("button") ?? place, "aria-describedby", id);
  }
}

/**
 * A ghost of the card makes the hinted move, twice.
 * @param {Table} table
 * @param {Mark} hint
 */
function trace(table, { pile, size, to }) {
  const from = table.stack(pile).cards.at(-size);
  const target = table.stack(to[0]);
  const onto = target.cards.at(-1) ?? target.spot;
  if (!from) return;
  const below = target.cards.length && target.pile.area === "tableau" ? onto.w * 0.4 : 0;
  const end = `${onto.x}px ${onto.y + below}px`;
  const ghost = make("i", { class: "ghost", "data-face": from.face });
  const frames = [
    { translate: `${from.x}px ${from.y}px`, opacity: 0.8, easing: "ease-in-out" },
    { translate: end, opacity: 0.8, offset: 0.55 },
    { translate: end, opacity: 0, offset: 0.9 },
    { translate: end, opacity: 0 },
  ];
  byId("revel").append(ghost);
  ghost.animate(frames, { duration: 1200, iterations: 2 }).onfinish = () => ghost.remove();
}
