// The dice that are held. A reload or a dropped line begins a new call, which knows of none.

/** @import { Page } from "./types.js" */

const KEY = "holds";

/**
 * @param {Page} page
 * @param {string} line
 */
export function keepHolds(page, line) {
  try {
    if (page.prompt?.entry === "dice") sessionStorage.setItem(KEY, `${throwOn(page)}${line}`);
    else if (page.prompt) sessionStorage.removeItem(KEY);
  } catch {
    // The browser keeps nothing for this page.
  }
}

export function forgetHolds() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // Then none was kept.
  }
}

/**
 * The line that was kept, if these are the same dice at the same question.
 * @param {Page} page
 */
export function keptHolds(page) {
  try {
    const [kept, start] = [sessionStorage.getItem(KEY), throwOn(page)];
    return kept?.startsWith(start) ? kept.slice(start.length) : "";
  } catch {
    return "";
  }
}

/** @param {Page} page */
function throwOn({ title, prompt, parts }) {
  const hands = parts.flatMap((part) => ("faces" in part ? [part.faces] : []));
  return JSON.stringify([title, prompt?.label, hands]);
}
