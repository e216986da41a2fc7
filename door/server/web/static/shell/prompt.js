// The prompt area: the question, the field for its line, and its buttons.

import { countsOnOffer, markPicks } from "./bids.js";
import { choiceButtons, lineButtons, notes, sendLabel } from "./buttons.js";
import { byId, drawButtons, setText, setUsable } from "./dom.js";
import { say } from "./speech.js";

/** @import { Prompt } from "./types.js" */

export const area = byId("prompt");
export const field = /** @type {HTMLInputElement} */ (byId("entry"));

/** @param {Prompt | null} prompt */
export function takesWords(prompt) {
  return prompt?.entry === "text" || prompt?.entry === "secret";
}

/**
 * Between two prompts the last stays, so that nothing jumps and the focus is kept. Its buttons are
 * dimmed then, but for the chips.
 * @param {Prompt | null} prompt
 * @param {HTMLElement} stage already drawn
 * @param {{keys: string[], label?: string}} dice the move that the held dice make
 */
export function drawPrompt(prompt, stage, dice) {
  if (prompt) {
    const staged = [...stage.querySelectorAll("button")].map((button) => button.dataset.key);
    drawButtons(byId("chips"), lineButtons(prompt));
    byId("chips").dataset.most = String(prompt.amounts?.[1] ?? Infinity);
    const own = { question: prompt.label, ...choiceButtons(prompt, staged) };
    const { question, ...rows } = { ...own, ...countsOnOffer() };
    setText(byId("question"), question);
    for (const [row, buttons] of Object.entries(rows)) drawButtons(byId(row), buttons);
    byId("unfold").hidden = !byId("folded").hasChildNodes();
    if (byId("unfold").hidden) unfold(false);
    setText(byId("notes"), notes(prompt));
    byId("notes").toggleAttribute("data-urgent", false);
    drawField(prompt, dice.label);
  }
  area.classList.toggle("waiting", !prompt);
  for (const button of area.querySelectorAll("button")) {
    setUsable(button, Boolean(prompt) || "amount" in button.dataset);
  }
  markPicks(prompt);
  const isBegun = (field.type === "password" ? field.value : field.value.trim()) !== "";
  const mayRoll = prompt?.entry === "dice" && dice.keys.length > 0;
  setUsable(byId("send"), Boolean(prompt) && (isBegun || mayRoll));
  byId("clear").hidden = !isBegun || area.dataset.entry === "secret";
  area.toggleAttribute("data-begun", isBegun);
}

export function clearPrompt() {
  for (const id of ["question", "notes", "chips", "choices", "quiet", "folded"]) {
    byId(id).replaceChildren();
  }
}

/** @param {boolean} isOpen */
export function unfold(isOpen) {
  byId("unfold").setAttribute("aria-expanded", String(isOpen));
}

/**
 * @param {Prompt} prompt
 * @param {string} [pick] the words for the dice that are held
 */
function drawField(prompt, pick) {
  // Among other people, a keyboard may begin a remark at any question.
  const notInMove = prompt.entry === "bid" ? /^\D/ : /[^1-6]/;
  const isRemark = prompt.table === "company" && notInMove.test(field.value);
  const isUnasked = field.value !== "" && ["", "dice"].includes(prompt.entry);
  const entry = isRemark || isUnasked ? "text" : prompt.entry;
  area.dataset.entry = entry;
  byId("line").hidden = !entry;
  setText(byId("send"), (entry === "dice" && pick) || sendLabel(entry));
  byId("field").hidden = entry === "dice";
  field.type = entry === "secret" ? "password" : "text";
  field.inputMode = ["text", "secret"].includes(entry) ? "text" : "numeric";
  field.placeholder = entry === "amount" ? "$" : "";
}

/**
 * Why a press did nothing. It stays until the next.
 * @param {string} words
 */
export function urge(words) {
  setText(byId("notes"), words);
  byId("notes").toggleAttribute("data-urgent", true);
  say([words]);
}

/**
 * A field for words takes the focus. One for figures does not, or a phone's keyboard would cover
 * the table; and focus that has lost its element comes back to the prompt.
 * @param {Prompt} prompt
 * @param {boolean} isNew
 */
export function placeFocus(prompt, isNew) {
  const focused = document.activeElement;
  const isLost = focused === document.body || !focused?.getClientRects().length;
  if (isNew && takesWords(prompt)) {
    field.focus();
  } else if (isLost || focused.matches(":disabled") || (isNew && focused === field)) {
    area.focus({ preventScroll: true });
  }
}
