// Telling a screen reader what has changed, once.

import { byId } from "./dom.js";

/** @import { Page } from "./types.js" */

const KEPT = 30;

/** @type {Set<string>} What was on the last page that asked something, or has been told since. */
let known = new Set();
let title = "";
let question = "";

/** @param {string[]} lines */
export function say(lines) {
  const log = byId("spoken");
  while (log.children.length > KEPT) log.firstElementChild?.remove();
  for (const line of lines) log.appendChild(document.createElement("p")).textContent = line;
}

export function forgetSpeech() {
  byId("spoken").replaceChildren();
  [known, title, question] = [new Set(), "", ""];
}

/** @param {string} line */
export function tell(line) {
  known.add(line);
  say([line]);
}

/**
 * A step of an animation is passed over: its news is told as it comes.
 * @param {Page} page
 * @param {boolean} readsQuestion false if the field has the focus, as the question is its label
 */
export function sayChanges(page, readsQuestion) {
  if (!page.prompt) return;
  const words = new Set(page.parts.flatMap((part) => part.say));
  const lines = [...words].filter((line) => !known.has(line));
  if (page.title !== title) lines.unshift(page.title);
  const isAskedAnew = page.prompt.label !== question || page.title !== title;
  if (readsQuestion && isAskedAnew) lines.push(page.prompt.label);
  [known, title, question] = [words, page.title, page.prompt.label];
  say(lines);
}
