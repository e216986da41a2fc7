// Which buttons a prompt gets. It all follows from the prompt's data.

/** @import { Button, Choice, Page, Prompt } from "./types.js" */

const CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25000, 100000];
const MOST_CHIPS = 5;
const SEND = { "": "", amount: "Bet", dice: "Roll", faces: "Claim", text: "Send", secret: "Done" };

/** @type {Record<string, string>} The command of each key that works at every prompt. */
export const CONTROLS = {
  F1: "sound",
  F2: "demo",
  F3: "menu",
  F5: "help",
  F7: "quit",
  F10: "border",
  ArrowUp: "faster",
  ArrowDown: "slower",
  ArrowLeft: "lower",
  ArrowRight: "higher",
};

/** @param {Prompt["entry"]} entry */
export function sendLabel(entry) {
  return SEND[entry];
}

/**
 * @param {Prompt} prompt
 * @param {(string | undefined)[]} staged the keys that have a button on the stage already
 * @param {boolean} isHolding some dice, so that Enter rolls the others
 * @returns {Button[]}
 */
export function choiceButtons(prompt, staged, isHolding) {
  const named = prompt.choices.filter(
    ({ label, how, key }) => label && how !== "note" && !(isHolding && key === "Enter"),
  );
  const onStage = named.filter(({ on, key }) => on === "dice" || (on && staged.includes(key)));
  const buttons = named
    .filter((choice) => !onStage.some((each) => each.on === choice.on && each.label === choice.label))
    .filter((choice) => choice.on || choice === spellingToShow(choice, named))
    .map((choice) => buttonFor(choice, prompt));
  if (prompt.any_key && !buttons.length) {
    return [{ label: "Continue", action: "continue", shortcut: "Enter", look: "primary" }];
  }
  const hasWayBack = named.some((choice) => choice.action === prompt.escapes_by);
  if (prompt.has_escape && !hasWayBack && !prompt.any_key) {
    buttons.push({ label: "Back", action: "back", shortcut: "Esc" });
  }
  return buttons;
}

/**
 * Of several keys whose buttons would look alike, Enter gets one, or else the last.
 * @param {Choice} choice
 * @param {Choice[]} choices
 */
function spellingToShow(choice, choices) {
  const alike = choices.filter(({ label }) => label === choice.label);
  return alike.find(({ key }) => key === "Enter") ?? alike.at(-1);
}

/**
 * @param {Choice} choice
 * @param {Prompt} prompt
 * @returns {Button}
 */
function buttonFor({ action, key, name, label, how, on, fills, spare }, prompt) {
  if (on) return { label: `${name} ${label}`, action };
  if (fills) return { label, fills, shortcut: how === "type" ? name : "" };
  const leads = key === "Enter" && !spare && ["", "amount"].includes(prompt.entry);
  const typed = key.length === 1 ? `${name} Enter` : "";
  return { label, action, shortcut: how === "press" ? name : typed, look: leads ? "primary" : "" };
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
  const noted = prompt.choices.filter((choice) => choice.how === "note" && choice.label);
  return noted.map(({ name, label }) => `${name} ${label}`).join(" · ");
}

/**
 * The keys that work at every prompt.
 * @param {Page} page
 * @returns {Button[]}
 */
export function controlButtons(page) {
  const listed = page.parts.find((part) => part.part === "Controls")?.keys ?? [];
  return listed
    .filter(([name]) => name in CONTROLS)
    .map(([name, does]) => ({ label: does, control: CONTROLS[name], shortcut: name }));
}
