// The page that is showing, its turn, and the line being put together for it.

import { drawPage } from "../parts/page.js";
import { controlButtons } from "./buttons.js";
import { byId, drawButtons } from "./dom.js";
import { keepHolds, keptHolds } from "./holds.js";
import { CLEAR, ENTER } from "./keys.js";
import { drawPrompt, field, offerToSend, placeFocus } from "./prompt.js";

/** @import { Page } from "./types.js" */

// In milliseconds: the second half of a double tap comes within the first, and nobody reads a
// new question within the second.
const DOUBLE_TAP = 500;
const FIRST_LOOK = 200;

/**
 * The space keeps the Q of "q25" from answering by itself. The start of a secret may have been
 * typed ahead, and is not cleared, as the hall has not sent it back.
 * @type {Record<string, string | undefined>}
 */
const LINE_STARTS = { amount: `${CLEAR} `, faces: `${CLEAR} `, secret: "" };

export class Table {
  /** @type {Page | null} */
  #page = null;
  #turn = NaN;
  #tapsCountFrom = 0;
  #isAnswered = false;
  #isTyping = false;
  #isNewCall = true;
  /** The hall's copy of the line. The field may hold more, or something else. */
  #typed = "";
  /** @type {string | null} A line of dice that the hall has yet to send back. */
  #awaited = null;
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** Null while there is nothing to answer. */
  get prompt() {
    return this.#isAnswered ? null : (this.#page?.prompt ?? null);
  }

  get isOpen() {
    return !Number.isNaN(this.#turn);
  }

  /** @param {number} time when a tap began */
  counts(time) {
    return this.isOpen && time >= this.#tapsCountFrom;
  }

  /**
   * @param {Page} page
   * @param {number} turn
   */
  show(page, turn) {
    const isNew = turn !== this.#turn;
    if (isNew) [field.value, this.#typed, this.#awaited] = ["", "", null];
    if (isNew && page.prompt) this.#ignoreTapsUntil(performance.now() + FIRST_LOOK);
    [this.#page, this.#turn, this.#isAnswered] = [page, turn, false];
    const holds = this.#isNewCall && !page.typed ? keptHolds(page) : "";
    if (page.prompt) this.#isNewCall = false;
    this.#follow(page.typed);
    this.#draw(isNew);
    if (holds) this.setLine(holds);
  }

  /** @param {string} typed */
  retype(typed) {
    this.#isAnswered = false;
    this.#follow(typed);
    this.#draw();
  }

  /** The connection has gone, and nothing can be answered until the next page. */
  close() {
    [this.#turn, this.#isNewCall] = [NaN, true];
    drawPrompt(null, byId("stage"));
  }

  /** Leave nothing of the last page. */
  clear() {
    this.close();
    [this.#page, this.#typed, this.#awaited, field.value] = [null, "", null, ""];
    for (const id of ["stage", "question", "chips", "choices", "notes", "controls"]) {
      byId(id).replaceChildren();
    }
  }

  /**
   * From a real keyboard. The hall guards these as it does a terminal's.
   * @param {string} keys
   */
  type(keys) {
    [this.#awaited, this.#isTyping] = [null, true];
    this.#send({ type: "keys", keys });
  }

  /**
   * Such as Menu or Help, which mean the same on every page.
   * @param {string} keys
   * @param {number} time
   */
  control(keys, time) {
    this.type(keys);
    this.#ignoreTapsUntil(time + DOUBLE_TAP);
  }

  skipAnimation() {
    this.#send({ type: "keys", turn: this.#turn, keys: "" });
  }

  /** Give the hall a line that was begun by taps, so that keys can finish it. */
  shareLine() {
    if (!this.prompt || this.#awaited !== null || field.value === this.#typed) return;
    this.type(CLEAR + asText(field.value));
    if (this.prompt.entry === "secret") field.value = "";
    this.#typed = field.value;
  }

  /**
   * The hall takes this only if the page that it was chosen on is still current.
   * @param {string} keys
   * @param {number} time
   */
  #answer(keys, time) {
    this.#send({ type: "keys", turn: this.#turn, keys });
    [this.#isAnswered, this.#awaited, this.#isTyping] = [true, null, false];
    this.#ignoreTapsUntil(time + DOUBLE_TAP);
  }

  /**
   * Most keys answer only on an empty line.
   * @param {string} keys
   * @param {number} time
   */
  press(keys, time) {
    const mayBeBegun = this.#typed || this.#awaited || this.prompt?.entry === "secret";
    const choice = this.prompt?.choices.find(({ key }) => key === keys);
    this.#answer(mayBeBegun && choice?.mid_line !== "answers" ? CLEAR + keys : keys, time);
  }

  /**
   * @param {string} line
   * @param {number} time
   */
  sendLine(line, time) {
    this.#answer((LINE_STARTS[this.prompt?.entry ?? ""] ?? CLEAR) + asText(line) + ENTER, time);
    this.#typed = field.value;
  }

  /**
   * Only a line of dice is sent before it is finished, as the table shows it.
   * @param {string} line
   */
  setLine(line) {
    field.value = line;
    if (this.prompt?.entry === "dice") {
      this.#awaited = line;
      this.#send({ type: "keys", turn: this.#turn, keys: CLEAR + line });
      this.#draw();
    }
    offerToSend();
  }

  /**
   * Keys typed ahead reach the field late, and go before whatever has been put there since.
   * @param {string} typed
   */
  #follow(typed) {
    if (this.#awaited === null && typed !== this.#typed) {
      const isKept = field.value.startsWith(this.#typed);
      field.value = typed + (isKept ? field.value.slice(this.#typed.length) : "");
    }
    if (typed === this.#awaited) this.#awaited = null;
    this.#typed = typed;
  }

  #draw(isNewQuestion = false) {
    const [page, stage] = [this.#page, byId("stage")];
    if (!page) return;
    const typed = this.#awaited ?? this.#typed;
    keepHolds(page, typed);
    drawPage(stage, /** @type {any} */ ({ ...page, typed }));
    drawPrompt(page.prompt, stage);
    drawButtons(byId("controls"), controlButtons(page));
    offerToSend();
    if (page.prompt) placeFocus(page.prompt, isNewQuestion, this.#isTyping);
  }

  /** @param {number} time */
  #ignoreTapsUntil(time) {
    this.#tapsCountFrom = Math.max(this.#tapsCountFrom, time);
  }
}

/**
 * A control character that was pasted in would be a key.
 * @param {string} line
 */
function asText(line) {
  return line.replace(/\p{Cc}/gu, " ");
}
