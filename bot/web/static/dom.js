// Small helpers for the document. Nothing from the bot is ever parsed as HTML.
/** @import {Labels, Line} from "./types.js" */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {(event: MouseEvent) => void} act
 * @property {string} [style]
 * @property {string} [icon] Shown in place of the label, which is then only spoken.
 * @property {boolean} [isOff]
 */

/** @type {Labels} */
export const labels = {};

/** @param {string} label @param {Record<string, string | number>} facts */
export const filled = (label, facts) => label.replace(/{(\w+)}/g, (_, name) => `${facts[name]}`);

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {Element} parent @param {string} tag */
export function add(parent, tag, className = "") {
  const element = document.createElement(tag);
  element.className = className;
  return parent.appendChild(element);
}

/** Leaves equal text alone, which a screen reader would otherwise read again.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent === text) return;
  if (text && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}

/** Do what cannot be seen once the next frame is drawn, so that it does not hold that up.
 * @param {() => void} work */
export function afterFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** @param {Element} element @param {string} className */
export function setClass(element, className) {
  if (element.className !== className) element.className = className;
}

/** @type {WeakMap<object, string>} */
const drawnFrom = new WeakMap();

/** Whether an element is to be drawn from other facts than it last was.
 * @param {object} element @param {unknown} facts */
export function hasChanged(element, facts) {
  const key = typeof facts === "string" ? facts : JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  return true;
}

/** @param {Element} parent @param {Line[]} lines */
export function setLines(parent, lines) {
  if (!hasChanged(parent, lines)) return;
  parent.replaceChildren();
  for (const line of lines) {
    const paragraph = add(parent, "p");
    for (const [style, text] of line) {
      const piece = add(paragraph, style || "span");
      if (style === "time") {
        piece.dataset.at = text;
        piece.ariaLive = "off"; // or a screen reader would count down aloud
      } else piece.textContent = text;
    }
  }
}

/** Keeps each button that stays, and so the keyboard's focus.
 * @param {Element} parent @param {Control[]} controls */
export function setButtons(parent, controls) {
  const old = [...parent.querySelectorAll("button")];
  const buttons = controls.map(({ label, act, style = "", icon, isOff = false }) => {
    const button = old.find((each) => each.name === label) ?? document.createElement("button");
    button.onclick = act;
    button.toggleAttribute("disabled", isOff);
    if (!hasChanged(button, `${style} ${icon}`)) return button;
    button.name = label;
    button.className = icon ? `icon ${style}` : style;
    button.ariaLabel = icon ? label : null;
    button.title = icon ? label : "";
    setText(button, icon ?? label);
    return button;
  });
  for (const button of old) if (!buttons.includes(button)) button.remove();
  buttons.forEach((button, index) => {
    if (parent.children[index] !== button) parent.insertBefore(button, parent.children[index]);
  });
}

/** Storage that a browser's privacy settings may forbid, in which case nothing is remembered.
 * @param {"localStorage" | "sessionStorage"} kind @param {string} key @param {string} [value] */
export function remembered(kind, key, value) {
  try {
    if (value !== undefined) window[kind].setItem(key, value);
    return window[kind].getItem(key);
  } catch {
    return null;
  }
}
