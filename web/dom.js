// Making and finding elements. Text only ever goes in as text.

/** @import {Action, Rect, Send} from "./types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Node | string)} children
 */
export function drawn(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  element.append(...children);
  return element;
}

/**
 * Set an attribute only if it changes. `false`, `null` and `undefined` remove it.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function set(element, name, value) {
  const text = value === true ? "" : value === false || value == null ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent === text) return;
  // Changing a text node costs less than replacing it, which has the styles around it looked at.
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
export function place(element, { x, y, w, h }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
}

/** @param {string} name A style sheet that the first screen can do without. */
export function addStyles(name) {
  const link = make("link", { rel: "stylesheet", href: new URL(name, import.meta.url) });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(name));
    document.head.append(link);
  });
}

/**
 * @param {Action} action
 * @param {Send} send
 */
export function actionButton(action, send) {
  const look = { class: action.primary ? "primary" : null, "aria-current": action.current && "true", "data-standing": action.standing };
  const label = make("span", { lang: action.language }, action.label);
  const button = action.href
    ? make("a", { class: "button", href: action.href, target: "_blank", rel: "noopener" }, label)
    : make("button", { type: "button", "data-sends": action.event.type, ...look }, label);
  if (action.detail) button.append(" ", make("small", {}, action.detail));
  // A second click before the answer is the other half of a double one.
  let waiting = false;
  button.addEventListener("click", async () => {
    if (waiting) return;
    waiting = true;
    await send(action.event);
    waiting = false;
  });
  return button;
}

/**
 * Draw a container's contents anew, keeping the focus on the control in the same place.
 * @param {HTMLElement} container
 * @param {Node[]} children
 */
export function redraw(container, children) {
  /** @type {() => HTMLElement[]} */
  const controls = () => Array.from(container.querySelectorAll("button, input, textarea, a"));
  const focused = controls().findIndex((control) => control === document.activeElement);
  container.replaceChildren(...children);
  if (focused < 0 || !document.hasFocus()) return;
  const now = controls();
  (now[focused] ?? now.at(-1))?.focus({ preventScroll: true });
}
