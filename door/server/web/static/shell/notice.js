// What the page says of its line to the hall, and of an action that was on its way.

import { byId, setText } from "./dom.js";
import { keep, kept } from "./storage.js";

const SAVED = "Every move that the table shows is saved.";
const IN_DOUBT = "Your last move may not have got through.";
const RECEIPTS = {
  true: "You are back. Your last move got through.",
  false: "You are back. Your last move did not get through, so it was not made.",
  null: "You are back. Your last move may not have got through: this is how things stand.",
};
const TIME_TO_READ = 8000; // milliseconds

let timer = 0;
/** @type {string | null} For the next page. */
let receipt = null;

/**
 * A move that has had no reply. It outlasts a reload, which is what anyone would try.
 * @param {string} action its call's first turn and its own; empty once it has had one
 */
export function doubt(action) {
  keep("in doubt", action || null);
}

/** @returns {string} */
export function inDoubt() {
  return kept("in doubt") ?? "";
}

/** @param {boolean | null} arrived */
export function noteReceipt(arrived) {
  receipt = RECEIPTS[`${arrived}`];
}

/** @param {boolean} hasTable */
export function sayLineIsDown(hasTable) {
  const cause = navigator.onLine ? "The hall is not answering." : "You are offline.";
  notify(`${cause} Reconnecting… ${inDoubt() ? IN_DOUBT : hasTable ? SAVED : ""}`.trim());
  document.body.toggleAttribute("data-offline", true);
}

export function sayLineIsUp() {
  if (document.body.hasAttribute("data-offline")) notify("");
}

/** Once the table that it speaks of is there. */
export function tellReceipt() {
  if (receipt) notifyBriefly(receipt);
  receipt = null;
}

/** @param {string} words */
export function notifyBriefly(words) {
  notify(words);
  timer = setTimeout(() => notify(""), TIME_TO_READ);
}

/** @param {string} words */
export function notify(words) {
  clearTimeout(timer);
  document.body.toggleAttribute("data-offline", false);
  setText(byId("notice"), words);
}
