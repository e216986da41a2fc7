// Finding elements, and drawing rows of buttons.

import { drawDie } from "../parts/die.js";

/** @import { Button } from "./types.js" */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A live region speaks whenever its text is set, even to the same words.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Unlike `disabled`, this leaves the focus where it is.
 * @param {Element} button
 * @param {boolean} isUsable
 */
export function setUsable(button, isUsable) {
  button.setAttribute("aria-disabled", String(!isUsable));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * A button that is still wanted stays the same element, and so keeps the focus.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 */
export function drawButtons(row, buttons) {
  const wanted = buttons.map((button) => JSON.stringify({ ...button, shortcut: "" }));
  for (const old of [...row.children]) {
    if (!wanted.includes(drawnFrom.get(old) ?? "")) old.remove();
  }
  buttons.forEach((button, index) => {
    const there = row.children[index];
    if (!there || drawnFrom.get(there) !== wanted[index]) {
      drawnFrom.set(row.insertBefore(newButton(button), there ?? null), wanted[index]);
    }
    const hint = /** @type {HTMLElement} */ (row.children[index].querySelector("kbd"));
    setText(hint, button.shortcut ?? "");
  });
  while (row.children.length > buttons.length) row.lastElementChild?.remove();
}

/** @param {Button} button */
function newButton({ label, look, ...data }) {
  delete data.shortcut;
  const element = document.createElement("button");
  element.type = "button";
  element.className = look ?? "";
  element.textContent = label[0].toUpperCase() + label.slice(1);
  Object.assign(element.dataset, data);
  if (data.face) {
    element.ariaLabel = label;
    element.replaceChildren(drawDie(data.face));
  }
  element.appendChild(document.createElement("kbd")).ariaHidden = "true";
  return element;
}
