// A real keyboard: which keys are the hall's, and keeping those that are typed ahead.

import { CONTROLS } from "./buttons.js";
import { obeyKey } from "./keys.js";
import { more } from "./more.js";
import { area, field, takesWords } from "./prompt.js";

/** @import { Table } from "./table.js" */
/** @import { Key } from "./types.js" */

const NAMED = { Enter: "Enter", Escape: "Esc", Backspace: "Backspace" };
const COMPOSING = 229; // Safari's only sign of the Enter that ends a word in an input method

/** @param {Table} table */
export function takeKeys(table) {
  const ahead = new TypedAhead(table);
  /** @type {Element | null} Whoever clicks a die and then presses Enter means to roll. */
  let clicked = null;
  document.addEventListener("pointerdown", ({ target }) => {
    clicked = /** @type {Element} */ (target).closest("button");
  });
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Tab") clicked = null;
    // The menu shows its function keys, and keeps every other key to itself.
    if (/^F\d+$/.test(event.key) && event.key in CONTROLS) more.close();
    if (more.open) return;
    if (takesWords(table.prompt) && needsField(event)) field.focus();
    const key = table.isOpen && ahead.keyOf(event);
    if (!key || (target === field && ahead.isEmpty && editsField(key, table))) return;
    if (target !== clicked && target.matches("button, a") && ["Enter", " "].includes(key.text)) {
      if (event.repeat) event.preventDefault();
      if (!table.page?.prompt) table.stir();
      return;
    }
    if (event.key.startsWith("Arrow") && scrolls(target)) return;
    event.preventDefault();
    if (event.repeat && event.key !== "Backspace") return;
    // The keys that follow are the hall's too, and not for whatever had the focus.
    if (target.matches("button, a")) area.focus({ preventScroll: true });
    ahead.add(key);
  });
}

class TypedAhead {
  /** @type {Key[]} */
  #keys = [];
  #lastAt = -Infinity;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.addEventListener("page", () => this.#obey());
    table.addEventListener("closed", () => (this.#keys = []));
  }

  get isEmpty() {
    return this.#keys.length === 0;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Key | null}
   */
  keyOf(event) {
    const text = textOf(event);
    if (!text) return null;
    const at = performance.now();
    const pause = at - this.#lastAt;
    this.#lastAt = at;
    return { text, choice: choiceOf(text, event.code), at, pause };
  }

  /** @param {Key} key */
  add(key) {
    this.#keys.push(key);
    this.#obey();
  }

  #obey() {
    const [table, keys] = [this.#table, this.#keys];
    while (keys.length && (table.prompt || keys[0].text in CONTROLS)) {
      const [key] = keys.splice(0, 1);
      if (key.text in CONTROLS) table.control(CONTROLS[key.text]);
      else obeyKey(table, key);
    }
    if (keys.length) table.stir(true);
  }
}

/**
 * Nothing for a shortcut of the browser's. AltGr, which Windows reports as Ctrl and Alt, types.
 * @param {KeyboardEvent} event
 */
function textOf(event) {
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (event.isComposing || event.keyCode === COMPOSING) return "";
  if (isShortcut && !event.getModifierState("AltGraph")) return "";
  if ([...(event.key ?? "")].length === 1) return event.key;
  if (event.shiftKey && event.key !== "Enter") return "";
  return event.key in CONTROLS ? event.key : (NAMED[/** @type {"Enter"} */ (event.key)] ?? "");
}

/**
 * On a layout without Latin letters, a choice goes by where its key is.
 * @param {string} text
 * @param {string} code
 */
function choiceOf(text, code) {
  if (text.length > 1) return text;
  const isLatin = /^[\p{ASCII}\p{Script=Latin}]$/u.test(text);
  return (isLatin ? text : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? text)).toLowerCase();
}

/**
 * An accent's dead key, or a paste.
 * @param {KeyboardEvent} event
 */
function needsField({ key, ctrlKey, metaKey }) {
  return key === "Dead" || ((ctrlKey || metaKey) && key === "v");
}

/**
 * Whether the field is to deal with this key by itself, as it does with any that edits its line.
 * @param {Key} key
 * @param {Table} table
 */
function editsField({ text, choice }, { prompt }) {
  if (!prompt || /^(F\d+|Enter|Esc)$/.test(text)) return false;
  if (field.value) return true;
  const answers = prompt.choices.some((each) => each.how === "press" && each.key === choice);
  return !answers && (text !== "/" || takesWords(prompt));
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
