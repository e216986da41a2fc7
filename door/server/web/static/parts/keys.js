// The buttons on a part, which work exactly while the prompt offers their keys.

import { html } from "./dom.js";

/** @typedef {import("./types.js").Page} Page */

/**
 * @param {Page} page
 * @param {string} on The kind of part that shows the key
 * @param {string} key
 * @returns {import("./dom.js").Attributes}
 */
export function keyAttributes({ prompt }, on, key) {
  const choice = prompt?.choices.find((each) => each.on === on && each.key === key);
  // A spot that is typed after an amount sends the two together.
  const isSpot = choice?.how === "type";
  return {
    type: "button",
    "data-key": key,
    "data-action": isSpot ? "send" : choice?.action,
    "data-spot": isSpot && key,
    "data-id": `${on} ${key}`,
    disabled: !choice,
  };
}

/**
 * A reminder for those who have a keyboard.
 * @param {string} key
 */
export function keyCap(key) {
  return html("kbd.cap", { "aria-hidden": "true" }, key.toUpperCase());
}
