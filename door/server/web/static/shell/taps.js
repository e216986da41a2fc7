// What a tap on each kind of button means.

import { byId, setText } from "./dom.js";
import { CLEAR } from "./keys.js";
import { field, offerToSend } from "./prompt.js";
import { say } from "./speech.js";

/** @import { Table } from "./table.js" */

const CLAIM_LENGTH = 5;
const AMOUNT_FIRST = "Choose an amount first, and then where it goes.";

/** @param {Table} table */
export function takeTaps(table) {
  // A tap is timed from when the finger came down, as the page may have changed under it since.
  let downAt = 0;
  document.addEventListener("pointerdown", (event) => (downAt = event.timeStamp));
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest("#hall, #controls")) return;
    const button = target.closest("button");
    if (button?.id === "send") event.preventDefault();
    const isByPointer = event.detail > 0 && /** @type {PointerEvent} */ (event).pointerType;
    if (!table.counts(isByPointer ? downAt : event.timeStamp)) return;
    if (button && target.closest("#controls")) {
      table.control(button.dataset.keys ?? "", event.timeStamp);
    } else if (!table.prompt) {
      table.skipAnimation();
    } else if (button && button.getAttribute("aria-disabled") !== "true") {
      tap(table, button, event.timeStamp);
    }
  });
  field.addEventListener("input", offerToSend);
  byId("line").addEventListener("submit", (event) => event.preventDefault());
}

/**
 * @param {Table} table
 * @param {HTMLButtonElement} button
 * @param {number} time
 */
function tap(table, button, time) {
  const { keys, fill, amount, face } = button.dataset;
  if (button.id === "send") table.sendLine(field.value, time);
  else if (button.id === "clear") table.setLine("");
  else if (fill) table.setLine(fill);
  else if (amount) table.setLine(withChip(Number(amount), table.prompt?.amounts?.[1]));
  else if (face) table.setLine((field.value + face).slice(0, CLAIM_LENGTH));
  else if (keys) tapKeys(table, keys, time);
  if (fill || amount || face) say([field.value]);
}

/**
 * @param {number} chip
 * @param {number} most
 */
function withChip(chip, most = Infinity) {
  const sofar = Number(field.value.replace(/[$,]/g, "")) || 0;
  return String(Math.min(sofar + chip, most));
}

/**
 * @param {Table} table
 * @param {string} keys
 * @param {number} time
 */
function tapKeys(table, keys, time) {
  const entry = table.prompt?.entry;
  const how = table.prompt?.choices.find((choice) => choice.key === keys)?.how;
  if (keys.startsWith(CLEAR)) table.setLine(keys.slice(1)); // a die, which names the whole line
  else if (how !== "type") table.press(keys, time);
  else if (entry === "amount") betOn(table, keys, time);
  else table.setLine(field.value + keys);
}

/**
 * @param {Table} table
 * @param {string} spot
 * @param {number} time
 */
function betOn(table, spot, time) {
  const [amount] = field.value.trim().split(" ");
  if (amount) {
    table.sendLine(`${amount} ${spot}`, time);
  } else {
    setText(byId("notes"), AMOUNT_FIRST);
    byId("notes").toggleAttribute("data-urgent", true);
    say([AMOUNT_FIRST]);
  }
}
