// The kinds of block that a dialog is made of. `py/diavolo/app/dialogs` says what goes in them.

/** @import {ButtonView, Block, FullScreenButton, Send, TablePicture} from "../types.js" */
import { makeButton, make, makeSvg, setText } from "../dom.js";
import { toggleFullScreen } from "../links/embed.js";
import { plot } from "../panels/plot.js";
import { guideArticle } from "./guide.js";
import { importFile } from "./import-file.js";

/** @type {typeof import("./editor.js") | undefined} */
let editorModule;

/**
 * @param {Block} block
 * @param {Send} send
 * @returns {HTMLElement}
 */
export function drawBlock(block, send) {
  return /** @type {DrawFunction<Block>} */ (DRAW_BY_KIND[block.kind])(block, send);
}

/**
 * @template Kind
 * @typedef {(block: Kind, send: Send) => HTMLElement} DrawFunction
 */

/** @type {{[Kind in Block as Kind["kind"]]: DrawFunction<Kind>}} */
const DRAW_BY_KIND = {
  heading: ({ text }) => make("h3", {}, text),

  text({ text, tone }) {
    return make("p", { class: tone, role: (tone === "error" || tone === "done") && "alert" }, text);
  },

  buttons({ items, style }, send) {
    const buttons = items.flatMap((item) => {
      if ("limit" in item) return fileButton(item.label, item.limit, send);
      if ("exitLabel" in item) return document.fullscreenEnabled ? fullScreenButton(item, send) : [];
      const button = makeButton(item, send);
      if ("picture" in item) addPicture(button, item.picture);
      return button;
    });
    return make("div", { class: `buttons ${style}` }, ...buttons);
  },

  family({ label, detail, items, picture }, send) {
    const name = make("p", {}, make("b", {}, label), " ", make("small", {}, detail));
    if (picture) addPicture(name, picture);
    const choices = make("div", { class: "buttons row" }, ...items.map((item) => makeButton(item, send)));
    return make("div", { class: "family", role: "group", "aria-label": label }, name, choices);
  },

  columns({ blocks }, send) {
    const drawn = blocks.map((block) => drawBlock(block, send));
    return make("div", { class: "columns" }, ...drawn);
  },

  guide: guideArticle,

  editor(block, send) {
    if (editorModule) return editorModule.drawEditor(block, send);
    const placeholder = make("div");
    import("./editor.js").then(async (loaded) => {
      await loaded.styles;
      editorModule = loaded;
      if (placeholder.isConnected) placeholder.replaceWith(loaded.drawEditor(block, send));
    });
    return placeholder;
  },

  switch({ label, detail, isOn, turnOn, turnOff }, send) {
    const input = make("input", { type: "checkbox", role: "switch", checked: isOn });
    input.addEventListener("change", () => send(input.checked ? turnOn : turnOff));
    const words = make("span", {}, label, " ", make("small", {}, detail));
    return make("label", { class: "switch" }, words, input);
  },

  choice({ name, label, value, options }, send) {
    const labels = options.map((option) => {
      const input = make("input", { type: "radio", name, checked: option.value === value });
      input.addEventListener("change", () => send({ type: "set", name, value: option.value }));
      const sample = { class: "sample", [`data-${name}`]: option.value };
      const swatch = make("span", sample, make("i", { "data-face": name === "back" && "?" }));
      return make("label", {}, input, swatch, option.label);
    });
    const legend = make("legend", {}, label);
    return make("fieldset", { class: `choice of-${name}` }, legend, make("div", {}, ...labels));
  },

  // Not a form, since a sandboxed frame may not submit one.
  field({ label, value, error, submit }, send) {
    const errorAttributes = error ? { "aria-invalid": "true", "aria-describedby": "field-error" } : {};
    const input = make("input", { value, inputmode: "numeric", autocomplete: "off", ...errorAttributes });
    const go = () => send({ ...submit.event, value: input.value });
    const button = make("button", { type: "button" }, submit.label);
    button.addEventListener("click", go);
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      go();
    });
    const errorMessage = error ? [make("p", { id: "field-error", class: "error", role: "alert" }, error)] : [];
    return make("div", { class: "field" }, make("label", {}, make("span", {}, label), input), button, ...errorMessage);
  },

  figures({ items }) {
    const figures = items.map(([name, value]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, value)),
    );
    return make("dl", { class: "figures" }, ...figures);
  },

  chart({ bars, slots, legend, label }) {
    const slotElements = Array.from({ length: slots }, (_, nth) => make("i", { class: bars[nth] }));
    const keys = legend.map(([tone, text]) =>
      make("span", {}, make("i", { class: tone }), text),
    );
    const picture = make("div", { role: "img", "aria-label": label }, ...slotElements);
    return make("figure", { class: "chart" }, picture, make("figcaption", {}, ...keys));
  },

  plot({ percents, ticks, ends, label }) {
    /** @param {string[]} texts */
    const scale = (texts) => make("div", { "aria-hidden": "true" }, ...texts.map((text) => make("span", {}, text)));
    return make("figure", { class: "trend" }, scale(ticks), plot(percents), scale(ends), make("figcaption", {}, label));
  },

  table({ label, head, rows, style }) {
    const titles = head.map((text) => make("th", { scope: "col" }, text));
    const lines = rows.map(([first, ...rest]) => {
      const cells = rest.map((cell) => make("td", { class: cell === 0 && "none" }, String(cell)));
      return make("tr", {}, make("th", { scope: "row" }, String(first)), ...cells);
    });
    const parts = [make("thead", {}, make("tr", {}, ...titles)), make("tbody", {}, ...lines)];
    return make("table", { class: style }, make("caption", {}, label), ...parts);
  },

  cards({ cards, marksFirst }) {
    const items = cards.map(({ face, name }) =>
      make("li", {}, make("i", { role: "img", "aria-label": name, "data-face": face })),
    );
    return make("ol", { class: marksFirst ? "spread next-first" : "spread", "data-faces": "large" }, ...items);
  },

  calendar({ label, weekdays, leadingBlanks, days, earlier, later, isLatestMonth }, send) {
    /** @type {(action: ButtonView, attributes: Record<string, unknown>, text: string) => HTMLElement} */
    const button = (action, attributes, text) => {
      const made = make("button", { type: "button", "aria-label": action.label, ...attributes }, text);
      made.addEventListener("click", () => made.ariaDisabled || send(action.event));
      return made;
    };
    const month = make("h3", { "aria-live": "polite" }, label);
    const forward = button(later, { "aria-disabled": isLatestMonth && "true" }, "›");
    const cells = [
      ...weekdays.map((day) => make("span", { "aria-hidden": "true" }, day)),
      ...Array.from({ length: leadingBlanks }, () => make("span")),
      ...days.map((day) => {
        const state = { "data-status": day.status, "aria-pressed": String(day.chosen), "aria-current": day.today && "date" };
        return button(day, { ...state, disabled: !day.enabled }, day.text);
      }),
    ];
    const top = make("div", { class: "month" }, button(earlier, {}, "‹"), month, forward);
    return make("div", { class: "calendar" }, top, make("div", { class: "days" }, ...cells));
  },

  copy({ label, text, rows, button, copied, failed, link, share }) {
    const area = make("textarea", { rows, readonly: true, spellcheck: "false", dir: "auto" }, text);
    const outcome = make("span", { role: "status" });
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text);
        setText(outcome, copied);
      } catch {
        // A frame is seldom given the clipboard, but may still copy what is selected.
        area.select();
        setText(outcome, document.execCommand("copy") ? copied : failed);
      }
    };
    /** @type {HTMLElement[]} */
    const controls = [make("button", { type: "button" }, button)];
    if (link) {
      const opens = { href: link.href, target: "_blank", rel: "noopener noreferrer" };
      controls.push(make("a", { class: "button", ...opens }, link.label));
    }
    for (const control of controls) control.addEventListener("click", copy);
    if (share && "share" in navigator) {
      const sharing = make("button", { type: "button", class: "primary" }, share);
      sharing.addEventListener("click", () => navigator.share({ text }).catch(({ name }) => (name === "AbortError" ? undefined : copy())));
      controls.unshift(sharing);
    }
    const row = make("div", {}, ...controls, outcome);
    return make("div", { class: "copy" }, make("label", {}, label, area), row);
  },
};

/**
 * @param {HTMLElement} element
 * @param {TablePicture} picture
 */
function addPicture(element, { width, height, cardWidth, cardHeight, cards }) {
  const shapes = cards.map(({ x, y, side }) => makeSvg("rect", { x, y, width: cardWidth, height: cardHeight, rx: 2, class: side }));
  element.classList.add("with-picture");
  element.prepend(makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...shapes));
}

/**
 * A browser goes full screen only during a click, so this can't wait for an answer from Python.
 * @param {FullScreenButton} labels
 * @param {Send} send
 */
function fullScreenButton({ label, exitLabel }, send) {
  const button = make("button", { type: "button" }, document.fullscreenElement ? exitLabel : label);
  button.addEventListener("click", () => {
    toggleFullScreen().catch(() => {}); // if the browser refuses, the page stays as it is
    send({ type: "dialog" });
  });
  return button;
}

/**
 * @param {string} label
 * @param {number} limit A larger file is not read at all; Python is told only its size.
 * @param {Send} send
 */
function fileButton(label, limit, send) {
  const input = make("input", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    await importFile(file, limit, send);
    input.value = "";
  });
  return make("label", { class: "button" }, label, input);
}
