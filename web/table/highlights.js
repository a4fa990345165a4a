// Highlights the selected or hinted cards, and the piles that they can go to.

/** @import {Highlight, Highlights} from "../types.js" */
/** @import {Table} from "./table.js" */
import { byId, make, setAttribute } from "../dom.js";
import { showArrows } from "./arrows.js";
import { isAnimationOn } from "./animation.js";

// The labels on two piles could overlap if the piles are closer than this, in pixels.
const EFFECT_WIDTH = 52;

let animatedHint = "";

/**
 * @param {Table} table
 * @param {Highlights} highlights
 */
export function showHighlights(table, highlights) {
  /** @type {Map<Element, string>} */
  const wanted = new Map();
  for (const name of /** @type {const} */ (["alternative", "hint", "selected"])) {
    const highlight = highlights[name];
    if (!highlight) continue;
    for (const id of highlight.to) wanted.set(table.topElement(id), `${name}-target`);
    wanted.set(table.topElement(highlight.pile), name);
    for (const { element } of table.drawnPile(highlight.pile).cards.slice(-highlight.size)) wanted.set(element, name);
  }
  for (const id of highlights.blocking ?? []) wanted.set(table.topElement(id), "blocking");
  for (const { pile, index } of highlights.plan ?? []) {
    const { cards, slot } = table.drawnPile(pile);
    const element = cards[index]?.element ?? (cards.length ? null : slot);
    if (element && !wanted.has(element)) wanted.set(element, "hint");
  }
  for (const element of table.layer.querySelectorAll("[data-highlight]")) {
    if (!wanted.has(element)) setAttribute(element, "data-highlight", null);
  }
  for (const [element, name] of wanted) setAttribute(element, "data-highlight", name);
  showEffects(table, highlights.selected?.effects ?? {}, highlights.selected?.to ?? []);

  // Hints and refusals speak of piles by number.
  setAttribute(table.root, "data-numbered", Boolean(highlights.hint ?? highlights.blocking));
  showArrows(table, highlights.selected ? [] : (highlights.plan ?? []));
  const hint = JSON.stringify(highlights.hint ?? null);
  if (hint === animatedHint) return;
  animatedHint = hint;
  for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
  if (highlights.hint?.to.length && !highlights.plan && isAnimationOn()) animateHint(table, highlights.hint);
}

/**
 * Write on each target what the move would do there.
 * @param {Table} table
 * @param {Record<string, string>} effects
 * @param {string[]} targets A pile that has an effect and is not among these is the one that the cards would leave.
 */
function showEffects(table, effects, targets) {
  for (const old of table.layer.querySelectorAll(".effect")) old.remove();
  for (const place of table.layer.querySelectorAll(".has-effect")) place.classList.remove("has-effect");
  for (const button of table.layer.querySelectorAll("[aria-describedby]")) setAttribute(button, "aria-describedby", null);
  /** Where the labels are that have not been lowered. @type {{x: number, y: number}[]} */
  const taken = [];
  for (const [pile, text] of Object.entries(effects)) {
    // On a card that is being dragged, it would be under the finger.
    const { cards, slot, rect } = table.drawnPile(pile);
    const top = cards.findLast((card) => !table.dragged.has(card));
    const place = top?.element ?? slot;
    const { x, y } = top ?? rect;
    const isLowered = taken.some((other) => Math.abs(other.x - x) < EFFECT_WIDTH && Math.abs(other.y - y) < rect.w / 2);
    if (!isLowered) taken.push({ x, y });
    const id = `effect-${pile}`;
    const label = make("span", { id, class: "effect", "aria-hidden": "true" }, text);
    label.classList.toggle("behind", !targets.includes(pile));
    label.classList.toggle("lowered", isLowered);
    place.classList.add("has-effect");
    place.append(label);
    setAttribute(place.querySelector("button") ?? place, "aria-describedby", id);
  }
}

/**
 * A ghost of the card makes the hinted move, twice.
 * @param {Table} table
 * @param {Highlight} hint
 */
function animateHint(table, { pile, size, to }) {
  const from = table.drawnPile(pile).cards.at(-size);
  const target = table.drawnPile(to[0]);
  const onto = target.cards.at(-1) ?? target.rect;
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
  byId("animation-layer").append(ghost);
  ghost.animate(frames, { duration: 1200, iterations: 2 }).onfinish = () => ghost.remove();
}
