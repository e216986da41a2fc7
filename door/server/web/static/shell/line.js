// The line in the field: a stake, a claim or some words. It is the page's own until it is sent.

import { field, takesWords } from "./prompt.js";
import { keep, kept } from "./storage.js";

/** @import { Page } from "./types.js" */

/** @type {Map<string, string>} Lines that another question came in front of. */
const waiting = new Map();
let [purpose, question] = ["", ""];
let isOlder = false;

/** @param {Page} page the first that asks something since the last move */
export function takeUpLine({ title, prompt, typed }) {
  if (!prompt) return;
  // Among other people a remark goes on, whoever's turn it becomes.
  const kind = prompt.table === "company" ? prompt.table : prompt.entry;
  // And words go on if the hall decides to hide them.
  const next = [title, takesWords(prompt) ? prompt.label : kind].join();
  if (next !== purpose) {
    putAside();
    field.value = waiting.get(next) ?? "";
    waiting.delete(next);
  }
  isOlder = field.value !== "" && (isOlder || (next === purpose && prompt.label !== question));
  [purpose, question] = [next, prompt.label];
  field.value ||= typed;
}

/** Whether the line was begun before the question that now stands. */
export function isOlderLine() {
  return isOlder;
}

/** @param {string} line */
export function setLine(line) {
  field.value = line;
  isOlder &&= line !== "";
}

function putAside() {
  if (field.value && field.type !== "password") waiting.set(purpose, field.value);
}

/**
 * The page is being left, or reloaded.
 * @param {string | null} player who alone gets them back
 */
export function storeLines(player) {
  putAside();
  if (waiting.size) keep("lines", { player, lines: [...waiting] });
}

/** @param {string} player */
export function restoreLines(player) {
  const stored = kept("lines");
  keep("lines", null);
  if (stored?.player !== player) return;
  for (const [key, line] of stored.lines) waiting.set(key, line);
}

export function forgetLines() {
  waiting.clear();
  purpose = "";
  setLine("");
}
