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
  /** @param {{on: string, key: string}} each */
  const isThis = (each) => each.on === on && each.key === key;
  const tap = prompt?.taps.find(isThis);
  return {
    type: "button",
    "data-keys": tap?.presses ?? key,
    "data-id": `${on} ${key}`,
    disabled: !tap && !prompt?.choices.some(isThis),
  };
}

/**
 * A reminder for those who have a keyboard.
 * @param {string} key
 */
export function keyCap(key) {
  return html("kbd.cap", { "aria-hidden": "true" }, key.toUpperCase());
}
