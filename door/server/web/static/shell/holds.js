// The dice that are held. They are the page's own until Roll is sent, and outlast a reload.

import { keep, kept } from "./storage.js";

/** @import { Page } from "./types.js" */

const FALLING = ""; // in place of the dice: the holds are for however they land
const NO_DICE = "none";

/** @type {{dice: string, keys: string[]}} */
let held = kept("holds") ?? { dice: NO_DICE, keys: [] };

/**
 * The keys of the dice that are held on this page.
 * @param {Page} page
 */
export function heldOn(page) {
  if (held.dice === FALLING) return held.keys;
  const isDeciding = ["dice", "text"].includes(page.prompt?.entry ?? "");
  return isDeciding && held.dice === diceOn(page) ? held.keys : [];
}

/**
 * The keys of the dice that the move would name, and its button's words if the prompt has any.
 * Those are the dice that are not held; or, where it lists picks, the pick that is held. With no
 * keys there is no move.
 * @param {Page} page
 * @returns {{keys: string[], label?: string}}
 */
export function diceMove(page) {
  const [keys, picks] = [heldOn(page), page.prompt?.picks ?? []];
  if (!picks.length) return { keys: otherDice(page, keys) };
  const pick = keys.length ? picks.find(([each]) => each === [...keys].sort().join("")) : picks[0];
  return pick ? { keys: [...pick[0]], label: pick[1] } : { keys: [] };
}

/**
 * @param {Page} page
 * @param {string} key
 */
export function toggleHold(page, key) {
  const keys = heldOn(page);
  hold(page, keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key]);
}

/**
 * @param {Page} page
 * @param {string} keys of the dice to let go
 */
export function holdAllBut(page, keys) {
  hold(page, otherDice(page, [...keys]));
}

/**
 * A pick leaves the hand, so it is held no more.
 * @param {Page} page on which the others are being rolled
 */
export function keepThroughRoll(page) {
  save(FALLING, page.prompt?.picks.length ? [] : heldOn(page));
}

/** @param {Page} page the first that asks something since the last move */
export function settleHolds(page) {
  if (held.dice !== FALLING) return;
  save(diceOn(page), page.prompt?.entry === "dice" ? held.keys : []);
}

export function forgetHolds() {
  save(NO_DICE, []);
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
function hold(page, keys) {
  save(held.dice === FALLING || !page.prompt ? FALLING : diceOn(page), keys);
}

/**
 * @param {string} dice
 * @param {string[]} keys
 */
function save(dice, keys) {
  held = { dice, keys };
  keep("holds", keys.length ? held : null);
}

/**
 * The keys of the caller's dice, but for these.
 * @param {Page} page
 * @param {string[]} keys
 */
function otherDice({ parts }, keys) {
  const hands = /** @type {{part: string, keys: string}[]} */ (/** @type {unknown} */ (parts));
  const own = hands.find((part) => part.part === "Hand" && part.keys);
  return [...(own?.keys ?? "")].filter((key) => !keys.includes(key));
}

/**
 * Differs between two pages if any die on them does.
 * @param {Page} page
 */
export function diceOn({ title, parts }) {
  return JSON.stringify([title, parts.flatMap((part) => ("faces" in part ? [part.faces] : []))]);
}
