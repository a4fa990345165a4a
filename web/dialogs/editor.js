// Draws the block in which the player enters cards. It is loaded when that block is first shown.

/** @import {EditorBlock, EditorButton, EditorField, EditorRow, Send} from "../types.js" */
import { addStyles, make } from "../dom.js";

export const styles = addStyles("css/editor.css");

/** The editor as last drawn. The next one takes over its scrolling and its half-typed text. @type {HTMLElement | null} */
let drawn = null;

/**
 * @param {EditorBlock} block
 * @param {Send} send
 */
export function drawEditor({ rows, error, field, ranks, suits, actions }, send) {
  const before = drawn?.isConnected ? drawn : null;
  const scrolled = before?.querySelector(".editor-rows")?.scrollTop ?? 0;
  /** @type {(name: string, buttons: EditorButton[]) => HTMLElement} */
  const group = (name, buttons) => make("div", { class: name }, ...buttons.map((each) => button(each, send)));
  const list = make("div", { class: "editor-rows" }, ...rows.map((each) => row(each, group)));
  const controls = [
    textField(field, before?.querySelector("textarea")?.value ?? "", send),
    ...(error ? [make("p", { class: "error", role: "alert" }, error)] : []),
    group("editor-ranks", ranks),
    group("editor-suits", suits),
    group("editor-actions", actions),
  ];
  // The controls come first, so that each keeps its place in the order of focus while the rows change.
  drawn = make("div", { class: "editor", "data-faces": "slip" }, make("div", { class: "editor-controls" }, ...controls), list);
  queueMicrotask(() => {
    list.scrollTop = scrolled;
    list.querySelector("[aria-current]")?.closest("[role=group]")?.scrollIntoView({ block: "nearest" });
  });
  return drawn;
}

/**
 * @param {EditorRow} shown
 * @param {(name: string, buttons: EditorButton[]) => HTMLElement} group
 */
function row({ label, detail, slots, steppers, faults }, group) {
  const name = make("p", {}, make("b", {}, label), " ", make("small", {}, detail));
  const notes = faults.map((fault) => make("p", { class: "error" }, fault));
  return make("div", { role: "group", "aria-label": label }, name, group("editor-steppers", steppers), group("editor-slots", slots), ...notes);
}

/**
 * @param {EditorButton} shown
 * @param {Send} send
 */
function button({ name, text, face, event, current, wrong }, send) {
  const state = { "aria-current": current && "true", "aria-disabled": !event && "true", "data-wrong": wrong };
  const made = make("button", { type: "button", "aria-label": name, ...state }, face ? make("i", { "data-face": face }) : text);
  made.addEventListener("click", () => event && send(event));
  return made;
}

/**
 * @param {EditorField} field
 * @param {string} typed What the player has typed since the last text was sent.
 * @param {Send} send
 */
function textField({ label, value, submit, event }, typed, send) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false", enterkeyhint: "done" };
  const area = make("textarea", { id: "editor-text", rows: 1, dir: "ltr", ...typing }, typed || value);
  area.setSelectionRange(area.value.length, area.value.length);
  const go = () => {
    const text = area.value;
    area.value = "";
    send({ ...event, text });
  };
  area.addEventListener("keydown", (key) => {
    if (key.key !== "Enter" || key.shiftKey || key.isComposing) return;
    key.preventDefault();
    go();
  });
  const enter = make("button", { type: "button" }, submit);
  enter.addEventListener("click", go);
  return make("div", { class: "editor-field" }, make("label", { for: area.id }, label), area, enter);
}

// Typing or pasting anywhere in the dialog goes to the text field.
document.addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
  const isForField = ctrlKey || metaKey ? key === "v" : key.length === 1 && key !== " " && !altKey;
  if (isForField && drawn?.isConnected) drawn.querySelector("textarea")?.focus();
});
