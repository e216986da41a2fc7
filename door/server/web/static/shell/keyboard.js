// A real keyboard: each key goes to the hall, unless the browser or the focused element needs it.

import { COMMAND, ENTER, NAMED_KEYS } from "./keys.js";
import { area, field, takesWords } from "./prompt.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function takeKeys(table) {
  /** @type {Element | null} Whoever clicks a die and then presses Enter means to roll. */
  let clicked = null;
  document.addEventListener("pointerdown", ({ target }) => {
    clicked = /** @type {Element} */ (target).closest("button");
  });
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Tab") clicked = null;
    if (takesWords(table.prompt) && needsField(event)) field.focus();
    const key = keyOf(event);
    if (!key || !table.isOpen) return;
    if (target === field && table.prompt && editsField(event, key, table)) return;
    if (target !== clicked && target.matches("button, a") && [ENTER, " "].includes(key)) {
      if (event.repeat) event.preventDefault();
      return;
    }
    if (event.key.startsWith("Arrow") && scrolls(target)) return;
    event.preventDefault();
    if (event.repeat && event.key !== "Backspace") return;
    const isControl = /^(F\d|Arrow)/.test(event.key);
    // The keys that follow are the hall's too, and not for whatever had the focus.
    const staysInField = target === field && (isControl || key === ENTER);
    if (target.matches("button, a, input") && !staysInField) area.focus({ preventScroll: true });
    if (!isControl) table.shareLine();
    table.type(key);
  });
}

/**
 * Nothing for a shortcut of the browser's. AltGr, which Windows reports as Ctrl and Alt, types.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (event.isComposing || (isShortcut && !event.getModifierState("AltGraph"))) return undefined;
  if ([...(event.key ?? "")].length === 1) return event.key;
  return event.shiftKey && event.key !== "Enter" ? undefined : NAMED_KEYS[event.key];
}

/**
 * An accent's dead key, or a paste.
 * @param {KeyboardEvent} event
 */
function needsField({ key, ctrlKey, metaKey }) {
  return key === "Dead" || ((ctrlKey || metaKey) && key === "v");
}

/**
 * Android's keyboards name no key but Enter, so a line is read from the field, and not key by key.
 * @param {KeyboardEvent} event
 * @param {string} key
 * @param {Table} table
 * @returns {boolean} whether the field has dealt with it
 */
function editsField(event, key, table) {
  if (/^F\d/.test(event.key)) return false;
  if (field.value === "") {
    const answers = table.prompt?.choices.some(
      (choice) => choice.how === "press" && choice.key === key.toLowerCase(),
    );
    const isCommand = key === COMMAND && !takesWords(table.prompt);
    return !(answers || isCommand || event.key === "Enter" || event.key === "Escape");
  }
  if (event.key === "Escape") table.setLine("");
  if (event.key === "Enter") {
    event.preventDefault();
    table.sendLine(field.value, event.timeStamp);
  }
  return true;
}

/**
 * The arrows are the hall's only while there is nothing for them to scroll.
 * @param {Element} target
 */
function scrolls(target) {
  for (let each = /** @type {Element | null} */ (target); each; each = each.parentElement) {
    const overflows = each.scrollHeight > each.clientHeight;
    if (overflows && getComputedStyle(each).overflowY === "auto") return true;
  }
  return false;
}
