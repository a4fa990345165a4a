// Helpers that make, find and update elements. None of them parses text as HTML.

/** @import {ButtonView, Rect, Send} from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Node | string)} children
 */
export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...children);
  return element;
}

/**
 * Set an attribute only if it changes. `false`, `null` and `undefined` remove it.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(element, name, value) {
  const text = value === true ? "" : value === false || value == null ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent === text) return;
  // Changing a text node is cheaper than replacing it, which makes the browser recalculate styles.
  const only = element.childNodes.length === 1 && element.firstChild;
  if (text && only instanceof Text) only.data = text;
  else element.textContent = text;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 */
export function setRect(element, { x, y, w, h }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
}

/** @param {string} name A style sheet that is loaded after the first screen. */
export function addStyles(name) {
  const link = make("link", { rel: "stylesheet", href: new URL(name, import.meta.url) });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(name));
    document.head.append(link);
  });
}

/**
 * @param {ButtonView} view
 * @param {Send} send
 */
export function makeButton(view, send) {
  const attributes = { class: view.primary ? "primary" : null, "aria-current": view.current && "true", "data-status": view.status };
  const label = make("span", { lang: view.language }, view.label);
  const button = view.href
    ? make("a", { class: view.primary ? "button primary" : "button", href: view.href, target: "_blank", rel: "noopener" }, label)
    : make("button", { type: "button", "data-event": view.event.type, ...attributes }, label);
  if (view.detail) button.append(" ", make("small", {}, view.detail));
  // A second click before the reply arrives is taken for a double click, and ignored.
  let waiting = false;
  button.addEventListener("click", async () => {
    if (waiting) return;
    waiting = true;
    await send(view.event);
    waiting = false;
  });
  return button;
}

/**
 * Draw a container's contents anew, keeping the focus on the control in the same place.
 * @param {HTMLElement} container
 * @param {Node[]} children
 */
export function replaceKeepingFocus(container, children) {
  /** @type {() => HTMLElement[]} */
  const controls = () => Array.from(container.querySelectorAll("button, input, textarea, a"));
  const focused = controls().findIndex((control) => control === document.activeElement);
  container.replaceChildren(...children);
  if (focused < 0 || !document.hasFocus()) return;
  const now = controls();
  (now[focused] ?? now.at(-1))?.focus({ preventScroll: true });
}
