// Which buttons a prompt gets. It all follows from the prompt's data.

import { FACES } from "../parts/die.js";
import { dollars } from "../parts/spans.js";
import { faceButtons } from "./bids.js";

/** @import { Button, Choice, Page, Prompt } from "./types.js" */

const CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25000, 100000];
const MOST_CHIPS = 5;
const QUIET_ROOM = 14; // characters
const CONTINUE = { label: "Continue", action: "continue", shortcut: "Enter", look: "primary" };
const BACK = { label: "Back", action: "back", shortcut: "Esc" };
const SEND = {
  "": "",
  amount: "Bet",
  dice: "Roll",
  faces: "Claim",
  bid: "Play",
  text: "Send",
  secret: "Done",
};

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
 * The moves, of which one may lead; a few quiet choices beside the question; and the rest, which
 * a phone folds away.
 * @param {Prompt} prompt
 * @param {(string | undefined)[]} staged the keys that have a button on the stage already
 * @returns {Record<"choices" | "quiet" | "folded", Button[]>}
 */
export function choiceButtons(prompt, staged) {
  const offered = needingButtons(prompt, staged);
  const aside = offered.filter((choice) => choice.spare || choice.weight === "quiet");
  const own = offered.filter((choice) => !aside.includes(choice));
  const lead = leader(own, prompt);
  const onward = own.filter(
    (choice) => choice === lead || choice.weight === "peer" || !isWayBack(choice, prompt),
  );
  const shown = besideTheQuestion(aside);
  /** @param {Choice[]} choices */
  const buttons = (choices) => choices.map((choice) => buttonFor(choice, choice === lead));
  const [moves, back] = [buttons(onward), buttons(own.filter((each) => !onward.includes(each)))];
  if (prompt.any_key && !moves.length) moves.push(CONTINUE);
  if (lacksWayBack(prompt)) back.push(BACK);
  const hasMove = moves.length > 0 || prompt.entry !== "";
  return {
    choices: hasMove ? moves : back,
    quiet: [...buttons(shown), ...(hasMove ? back : [])],
    folded: buttons(aside.filter((choice) => !shown.includes(choice))),
  };
}

/**
 * @param {Prompt} prompt
 * @param {(string | undefined)[]} staged
 */
function needingButtons({ choices, entry }, staged) {
  // Over dice that may be held, Enter is Roll's key as much as any choice's.
  const named = choices
    .filter(({ label, how, weight }) => label && how !== "note" && weight !== "control")
    .filter(({ key }) => !(entry === "dice" && key === "Enter"));
  const onStage = named.filter(({ on, key }) => on === "dice" || (on && staged.includes(key)));
  return named
    .filter((choice) => !onStage.some((each) => each.on === choice.on && each.label === choice.label))
    .filter((choice) => choice.on || choice === spellingToShow(choice, named));
}

/**
 * All of them if there is room, or else a way to share, or the first that is often wanted.
 * @param {Choice[]} quiet
 */
function besideTheQuestion(quiet) {
  /** @param {Choice[]} choices */
  const fit = (choices) => choices.map(({ label }) => label).join("  ").length <= QUIET_ROOM;
  if (quiet.length === 1 || fit(quiet)) return quiet;
  const first = quiet.find(({ shares }) => shares) ?? quiet.find(({ spare }) => !spare);
  return first && fit([first]) ? [first] : [];
}

/**
 * What Enter does, or else the first move. Never the way back from a line.
 * @param {Choice[]} choices
 * @param {Prompt} prompt
 */
function leader(choices, prompt) {
  const onward = choices.filter((choice) => !isWayBack(choice, prompt));
  const byEnter = (prompt.entry ? onward : choices).find(({ key }) => key === "Enter");
  return byEnter ?? (prompt.entry || onward[0]?.weight === "peer" ? undefined : onward[0]);
}

/**
 * @param {Choice} choice
 * @param {Prompt} prompt
 */
function isWayBack({ action, key }, prompt) {
  return action === prompt.escapes_by || key === "Esc";
}

/** @param {Prompt} prompt */
function lacksWayBack(prompt) {
  const isNamed = prompt.choices.some((choice) => choice.label && isWayBack(choice, prompt));
  return prompt.has_escape && !prompt.any_key && !isNamed;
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
 * @param {boolean} leads
 * @returns {Button}
 */
function buttonFor({ action, key, name, label, how, on, fills }, leads) {
  if (on) return { label: `${name} ${label}`, action };
  if (fills) return { label, fills, shortcut: how === "type" ? name : "" };
  const typed = key.length === 1 ? `${name} Enter` : "";
  return { label, action, shortcut: how === "press" ? name : typed, look: leads ? "primary" : "" };
}

/**
 * What builds a line without typing: chips for an amount, and faces for a claim or a bid.
 * @param {Prompt} prompt
 * @returns {Button[]}
 */
export function lineButtons(prompt) {
  if (prompt.entry === "bid") return faceButtons(prompt);
  if (prompt.entry === "faces") {
    return FACES.map((face) => ({ label: String(face), face, look: "face" }));
  }
  if (prompt.entry !== "amount") return [];
  const [least, most] = prompt.amounts ?? [1, 500];
  if (most < least) return [];
  const offered = new Set([least, ...CHIPS.filter((chip) => chip > least && chip <= most)]);
  return [...offered]
    .slice(0, MOST_CHIPS)
    .map((amount) => ({ label: dollars(amount), amount, look: "chip" }));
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
  const keyed = listed
    .filter(([name]) => name in CONTROLS)
    .map(([name, does]) => ({ label: does, control: CONTROLS[name], shortcut: name }));
  return [{ label: "Options", control: "options" }, ...keyed];
}
