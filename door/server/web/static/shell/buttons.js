// Which buttons a prompt gets. It all follows from the prompt's data.

import { ENTER, ESCAPE, NAMED_KEYS } from "./keys.js";

/** @import { Button, Choice, Page, Prompt } from "./types.js" */

const CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25000, 100000];
const MOST_CHIPS = 5;
const SEND = { "": "", amount: "Bet", dice: "Roll", faces: "Claim", text: "Send", secret: "Done" };

/** @param {Prompt} prompt */
export function sendLabel(prompt) {
  return SEND[prompt.entry];
}

/**
 * @param {Prompt} prompt
 * @param {(string | undefined)[]} staged the keys that have a button on the stage already
 * @returns {Button[]}
 */
export function choiceButtons(prompt, staged) {
  const buttons = prompt.choices
    .filter((choice) => (choice.on ? !isOnStage(choice, staged) : needsButton(choice, prompt)))
    .map((choice) => buttonFor(choice, prompt));
  if (prompt.any_key && !buttons.length) {
    return [{ label: "Continue", keys: ENTER, shortcut: "Enter", look: "primary" }];
  }
  const escapesBy = prompt.escape || ENTER;
  const hasWayBack = buttons.some((button) => button.keys === escapesBy);
  if (prompt.escape !== null && !hasWayBack && !prompt.any_key && prompt.entry !== "dice") {
    buttons.push({ label: "Back", keys: ESCAPE, shortcut: "Esc" });
  }
  return buttons;
}

/**
 * @param {Choice} choice
 * @param {(string | undefined)[]} staged
 */
function isOnStage(choice, staged) {
  // A die sends more than its key, and a second spelling says nothing.
  return choice.on === "dice" || !choice.does || staged.includes(choice.key);
}

/**
 * Of several keys whose buttons would look alike, the last gets one.
 * @param {Choice} choice
 * @param {Prompt} prompt
 */
function needsButton(choice, prompt) {
  if (choice.how !== "press") return choice.how !== "note";
  const last = prompt.choices.findLast((other) => other.touch_label === choice.touch_label);
  return choice.touch_label !== "" && choice === last;
}

/**
 * @param {Choice} choice
 * @param {Prompt} prompt
 * @returns {Button}
 */
function buttonFor({ key, name, touch_label: label, how, on }, prompt) {
  if (on) return { label: `${name} ${label}`, keys: key };
  // "All" only names the sum, so that it takes a second tap to stake everything.
  if (how === "word" && prompt.entry === "amount") return { label, fill: key };
  if (how === "word") return { label, keys: key + ENTER };
  if (how === "type") return { label, fill: key, shortcut: name };
  const leads = key === ENTER && ["", "amount"].includes(prompt.entry);
  return { label, keys: key, shortcut: name, look: leads ? "primary" : "" };
}

/**
 * What builds a line without typing: chips for an amount, and faces for a claim.
 * @param {Prompt} prompt
 * @returns {Button[]}
 */
export function lineButtons(prompt) {
  if (prompt.entry === "faces") {
    return [1, 2, 3, 4, 5, 6].map((face) => ({ label: String(face), face, look: "face" }));
  }
  if (prompt.entry !== "amount") return [];
  const [least, most] = prompt.amounts ?? [1, 500];
  if (most < least) return [];
  const offered = new Set([least, ...CHIPS.filter((chip) => chip > least && chip <= most)]);
  return [...offered]
    .slice(0, MOST_CHIPS)
    .map((amount) => ({ label: `$${amount.toLocaleString("en")}`, amount, look: "chip" }));
}

/** @param {Prompt} prompt */
export function notes(prompt) {
  const hasSpots = prompt.choices.some((choice) => choice.on === "spots" && choice.how === "type");
  if (hasSpots) return "Choose chips, then where they go.";
  if (prompt.entry === "secret") return ""; // its note says what a terminal shows
  const noted = prompt.choices.filter((choice) => choice.how === "note");
  return noted.map(({ name, does }) => `${name} ${does}`).join(" · ");
}

/**
 * The keys that work at every prompt.
 * @param {Page} page
 * @returns {Button[]}
 */
export function controlButtons(page) {
  const listed = page.parts.find((part) => part.part === "Controls")?.keys ?? [];
  return listed
    .filter(([name]) => name in NAMED_KEYS)
    .map(([name, does]) => ({ label: does, keys: NAMED_KEYS[name], shortcut: name }));
}
