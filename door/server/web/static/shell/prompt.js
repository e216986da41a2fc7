// The prompt area: the question, the field for its line, and its buttons.

import { choiceButtons, lineButtons, notes, sendLabel } from "./buttons.js";
import { byId, drawButtons, setText, setUsable } from "./dom.js";

/** @import { Prompt } from "./types.js" */

const TOUCH_ONLY = matchMedia("(hover: none)");

export const area = byId("prompt");
export const field = /** @type {HTMLInputElement} */ (byId("entry"));

/** @param {Prompt | null} prompt */
export function takesWords(prompt) {
  return prompt?.entry === "text" || prompt?.entry === "secret";
}

/**
 * Between two prompts the last stays, dimmed, so that nothing jumps and the focus is kept.
 * @param {Prompt | null} prompt
 * @param {HTMLElement} stage already drawn
 */
export function drawPrompt(prompt, stage) {
  if (prompt) {
    const staged = [...stage.querySelectorAll("button")].map((button) => button.dataset.keys);
    setText(byId("question"), TOUCH_ONLY.matches ? prompt.touch_label : prompt.label);
    drawButtons(byId("chips"), lineButtons(prompt));
    drawButtons(byId("choices"), choiceButtons(prompt, staged));
    setText(byId("notes"), notes(prompt));
    byId("notes").toggleAttribute("data-urgent", false);
    drawField(prompt);
  }
  area.classList.toggle("waiting", !prompt);
  for (const button of area.querySelectorAll("button")) setUsable(button, Boolean(prompt));
}

/** @param {Prompt} prompt */
function drawField(prompt) {
  const { entry } = prompt;
  area.dataset.entry = entry;
  byId("line").hidden = !entry;
  byId("clear").hidden = takesWords(prompt) || entry === "dice";
  setText(byId("send"), sendLabel(prompt));
  field.hidden = entry === "dice";
  field.type = entry === "secret" ? "password" : "text";
  field.inputMode = takesWords(prompt) ? "text" : "numeric";
  field.placeholder = entry === "amount" ? "$" : "";
}

/** Only a line that has something in it can be sent or cleared. */
export function offerToSend() {
  const isBegun = (field.type === "password" ? field.value : field.value.trim()) !== "";
  const isUsable = isBegun && !area.classList.contains("waiting");
  setUsable(byId("send"), isUsable);
  setUsable(byId("clear"), isUsable);
}

/**
 * A field for words takes the focus. One for figures does not, or a phone's keyboard would cover
 * the table; and focus that has lost its element comes back to the prompt.
 * @param {Prompt} prompt
 * @param {boolean} isNew
 * @param {boolean} isTyping keys are going straight to the hall, and may be prompts ahead of this
 */
export function placeFocus(prompt, isNew, isTyping) {
  const focused = document.activeElement;
  const isLost = focused === document.body || !focused?.getClientRects().length;
  if (isNew && (prompt.entry === "secret" || (prompt.entry === "text" && !isTyping))) {
    field.focus();
  } else if (isLost || focused.matches(":disabled") || (isNew && focused === field)) {
    area.focus({ preventScroll: true });
  }
}
