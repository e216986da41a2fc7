// What a key means at a prompt, by the rules that door/call/answering.py keeps for a terminal.

import { diceMove, heldOn } from "./holds.js";
import { field, takesWords, urge } from "./prompt.js";
import { fill, holdDie } from "./taps.js";

/** @import { Table } from "./table.js" */
/** @import { Act, Choice, Key, Prompt } from "./types.js" */

const PAUSE_BEFORE_ENTER = 300; // milliseconds
const ALL_DICE = "123456";

/**
 * @param {Table} table
 * @param {Key} key
 */
export function obeyKey(table, key) {
  const prompt = /** @type {Prompt} */ (table.prompt);
  const isRemark = prompt.table === "company" && /\D/.test(field.value);
  const inWords = field.value && (takesWords(prompt) || isRemark);
  if (key.text === "/" && !inWords && prompt.entry !== "secret") return table.control("");
  const act = field.value ? inLine(table, prompt, key) : onEmptyLine(table, prompt, key);
  if (act) table.act({ ...act, by_key: true });
  else table.stir(true);
}

/**
 * Each of these gives the action to send, if the key makes one.
 * @param {Table} table
 * @param {Prompt} prompt
 * @param {Key} key
 * @returns {Act | void}
 */
function inLine(table, prompt, key) {
  const choice = pressed(prompt, key);
  if (choice?.mid_line === "answers" && prompt.table !== "company") return { action: choice.action };
  if (key.text === "Enter" && (field.value.trim() || prompt.entry === "secret")) {
    return table.takeLine();
  }
  if (key.text === "Backspace") return table.edit([...field.value].slice(0, -1).join(""));
  table.edit(isNamed(key) ? "" : field.value + key.text);
  if (key.text === "Enter") return onEmptyLine(table, prompt, key);
}

/**
 * @param {Table} table
 * @param {Prompt} prompt
 * @param {Key} key
 * @returns {Act | void}
 */
function onEmptyLine(table, prompt, key) {
  const [choice, isAhead] = [pressed(prompt, key), key.at < table.askedAt];
  const hasCompany = prompt.table === "company";
  if (key.text === "Esc" && prompt.has_escape) return { action: "back" };
  if (prompt.entry === "dice" && isForDice(table, prompt, key)) return onDice(table, prompt, key);
  if (choice?.guarded && (isAhead || (isNamed(key) && key.pause < PAUSE_BEFORE_ENTER))) {
    return tooSoon(choice.name, choice.label);
  }
  if (choice?.mid_line === "sends") return sendDice(table);
  if (choice) return { action: choice.action };
  if (prompt.any_key && (!hasCompany || key.text === " ")) return { action: "continue" };
  if (isNamed(key) || (key.text === " " && !takesWords(prompt))) return;
  if (!hasCompany && prompt.explained.includes(key.choice)) {
    return { action: "send", args: [key.choice] };
  }
  if (hasCompany || !["", "dice"].includes(prompt.entry)) return table.edit(key.text);
  urge(`The key ${key.text.toUpperCase()} does nothing here.`);
}

/**
 * Enter rolls once the dice have been touched, unless every one is held; or once some are picked.
 * @param {Table} table
 * @param {Prompt} prompt
 * @param {Key} key
 */
function isForDice({ page, hasChosenDice }, prompt, key) {
  if (!page) return false;
  const isHolding = heldOn(page).length > 0;
  if (key.text === "Enter" && prompt.picks.length) return isHolding;
  if (key.text === "Enter") return (hasChosenDice || isHolding) && diceMove(page).keys.length > 0;
  if (key.text === "Esc") return isHolding;
  const choice = prompt.choices.find((each) => each.how === "type" && each.key === key.choice);
  return choice !== undefined && (choice.on === "dice" || prompt.table !== "company");
}

/**
 * @param {Table} table
 * @param {Prompt} prompt
 * @param {Key} key
 * @returns {Act | void}
 */
function onDice(table, prompt, key) {
  if (key.text === "Enter") {
    // One that skipped the last roll must not throw those dice away unseen.
    const isUnseen = key.at < table.askedAt && !table.hasChosenDice;
    return isUnseen ? tooSoon("Enter", "roll again") : sendDice(table);
  }
  const dice = prompt.choices.filter((choice) => choice.on === "dice").map((die) => die.key);
  if (dice.includes(key.choice)) return holdDie(table, key.choice);
  const fills = prompt.choices.find((choice) => choice.key === key.choice)?.fills;
  fill(table, fills ?? ALL_DICE);
  table.hasChosenDice = key.text !== "Esc";
}

/**
 * @param {Table} table
 * @returns {Act | void}
 */
function sendDice(table) {
  if (table.page && diceMove(table.page).keys.length) return table.takeLine();
  urge("Those dice do not all score.");
}

/**
 * @param {Prompt} prompt
 * @param {Key} key
 * @returns {Choice | undefined}
 */
function pressed(prompt, key) {
  const name = takesWords(prompt) ? key.text : key.choice;
  return prompt.choices.find((choice) => choice.how === "press" && choice.key === name);
}

/** @param {Key} key */
function isNamed({ text }) {
  return [...text].length > 1;
}

/**
 * @param {string} name
 * @param {string} does
 */
function tooSoon(name, does) {
  urge(`That was too soon. Pause, then press ${name}: ${does}.`);
}
