// What a tap on each kind of button means.

import { pickFace } from "./bids.js";
import { byId } from "./dom.js";
import { diceOn, holdAllBut, toggleHold } from "./holds.js";
import { takeMore } from "./more.js";
import { field, unfold, urge } from "./prompt.js";
import { restAfterTaps } from "./rest.js";
import { say } from "./speech.js";

/** @import { Table } from "./table.js" */
/** @import { Act, Page } from "./types.js" */

const CLAIM_LENGTH = 5;
const AMOUNT_FIRST = "Choose an amount first, and then where it goes.";

/** @param {Table} table */
export function takeTaps(table) {
  const [rest, send] = [restAfterTaps(table), sendInTurn(table)];
  // A press skips an animation, so another button may be under the finger by the time it lifts.
  let aimedAt = "";
  document.addEventListener("pointerdown", ({ target }) => {
    aimedAt = meaningOf(liveButton(target));
    if (table.isOpen && !isOnNews(target)) table.stir();
  });
  document.addEventListener("click", (event) => {
    if (table.isOpen && isOnNews(event.target)) table.stir();
    const button = liveButton(event.target);
    const isByPointer = event.detail > 0 && /** @type {PointerEvent} */ (event).pointerType;
    if (!button || !table.isOpen || (isByPointer && meaningOf(button) !== aimedAt)) return;
    const act = tap(table, button);
    if (act || button.dataset.control) {
      rest(button, isByPointer ? [event.clientX, event.clientY] : null);
    }
    if (act) send(act);
    if (act && !button.closest("#folded")) unfold(false);
  });
  byId("unfold").addEventListener("click", () => {
    unfold(byId("unfold").getAttribute("aria-expanded") !== "true");
  });
  takeMore();
  field.addEventListener("input", () => {
    table.edit(field.value);
    table.stir(true);
  });
  // A phone's keyboard may send its line without naming a key.
  byId("line").addEventListener("submit", (event) => {
    event.preventDefault();
    byId("send").click();
  });
}

/**
 * A finger there may be scrolling a long line of talk, which a stir would put away as read.
 * @param {EventTarget | null} target
 */
function isOnNews(target) {
  return /** @type {Element} */ (target).closest(".news") !== null;
}

/** @param {EventTarget | null} target */
function liveButton(target) {
  const button = /** @type {Element} */ (target).closest("button");
  const isForTable = button?.matches("#hall :not(#unfold), [data-control]");
  return isForTable && button?.matches(':enabled:not([aria-disabled="true"])') ? button : null;
}

/** @param {HTMLElement | null} button */
function meaningOf(button) {
  if (!button) return "";
  const { action, control, spot, hold, fills, amount, face, pick, line } = button.dataset;
  return [button.id, action, control, spot, hold, fills, amount, face, pick, line].join();
}

/**
 * On a slow line a move may be tapped before the last has had its reply. It then waits, and goes
 * if it is still offered over the same dice.
 * @param {Table} table
 */
function sendInTurn(table) {
  /** @type {{act: Act, on: Page}[]} */
  let waiting = [];
  function sendNext() {
    while (waiting.length && table.prompt && table.page) {
      const [{ act, on }] = waiting.splice(0, 1);
      if (isOffered(act, on, table.page)) table.act(act);
    }
  }
  table.addEventListener("page", sendNext);
  table.addEventListener("closed", () => (waiting = []));
  return (/** @type {Act} */ act) => {
    if (table.page) waiting.push({ act, on: table.page });
    sendNext();
  };
}

/**
 * @param {Act} act
 * @param {Page} on the page that it was tapped on
 * @param {Page} page
 */
function isOffered({ action }, on, page) {
  if (on === page) return true;
  if (on.prompt?.entry === "bid") return false; // the dice stay the same while the bid moves on
  const [was, is] = [on, page].map(({ prompt }) => {
    const choice = prompt?.choices.find((each) => each.action === action);
    return action === "send" ? prompt?.entry : choice?.label;
  });
  return was !== undefined && was === is && diceOn(on) === diceOn(page);
}

/**
 * @param {Table} table
 * @param {HTMLButtonElement} button
 * @returns {Act | undefined} if it makes a move
 */
function tap(table, button) {
  const { action, control, spot, line } = button.dataset;
  if (control !== undefined) table.control(control);
  else if (line) return { action: "send", args: [line] };
  else if (action === undefined) prepare(table, button);
  else if (action !== "send") return table.takeChoice(action);
  else if (spot && !field.value.trim()) urge(AMOUNT_FIRST);
  else return table.takeLine(spot);
  return undefined;
}

/**
 * Holding dice, adding chips and putting a claim or a bid together all wait for no reply.
 * @param {Table} table
 * @param {HTMLButtonElement} button
 */
function prepare(table, button) {
  const { hold, fills, amount, face, pick } = button.dataset;
  if (pick) pickFace(table.page?.prompt, pick);
  if (hold) holdDie(table, hold);
  else if (fills) fill(table, fills);
  else if (amount) table.edit(withChip(Number(amount), Number(byId("chips").dataset.most)));
  else if (face && !pick) table.edit((field.value + face).slice(0, CLAIM_LENGTH));
  else table.edit(""); // Clear, or the first tap of a bid
  if (field.value) say([field.value]);
  table.stir();
}

/**
 * @param {Table} table
 * @param {string} key
 */
export function holdDie(table, key) {
  if (table.page) toggleHold(table.page, key);
  table.hasChosenDice = true;
  table.draw();
}

/**
 * @param {Table} table
 * @param {string} fills a sum, or the dice to roll
 */
export function fill(table, fills) {
  if (table.page?.prompt?.entry !== "dice") return table.edit(fills);
  holdAllBut(table.page, fills);
  table.hasChosenDice = true;
  table.draw();
}

/**
 * @param {number} chip
 * @param {number} most
 */
function withChip(chip, most) {
  const sofar = Number(field.value.replace(/[$,]/g, "")) || 0;
  return String(Math.min(sofar + chip, most));
}
