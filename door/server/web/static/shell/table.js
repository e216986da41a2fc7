// The page that is showing, and the actions that are sent from it.

import { drawPage } from "../parts/page.js";
import { expectAnswer, showAddress } from "./address.js";
import { faceDraft, forgetFace } from "./bids.js";
import { byId } from "./dom.js";
import { diceMove, heldOn, keepThroughRoll, settleHolds } from "./holds.js";
import { forgetLines, isOlderLine, setLine, takeUpLine } from "./line.js";
import { drawControls } from "./more.js";
import { doubt } from "./notice.js";
import { clearPrompt, drawPrompt, field, placeFocus } from "./prompt.js";
import { share } from "./share.js";

/** @import { Act, Page, Shown } from "./types.js" */

/** Fires "drawn" after each drawing, "page" after each page, and "closed". */
export class Table extends EventTarget {
  /** @type {Page | null} */
  page = null;
  /** When the prompt that stands was shown. */
  askedAt = 0;
  /** Whether a die has been held or let go since then. */
  hasChosenDice = false;
  #firstTurn = 0;
  #turn = NaN;
  #sent = 0;
  #obeyed = 0;
  #askedTurn = NaN;
  #send;

  /** @param {(message: object, isAwaited: boolean) => void} send */
  constructor(send) {
    super();
    this.#send = send;
  }

  /** Null while there is nothing to answer, or the last answer has had no reply. */
  get prompt() {
    return this.isOpen && this.#obeyed === this.#sent ? (this.page?.prompt ?? null) : null;
  }

  get isOpen() {
    return !Number.isNaN(this.#turn);
  }

  /** @param {Shown} message */
  show({ page, turn, obeyed }) {
    if (!this.isOpen) this.#firstTurn = turn;
    [this.page, this.#turn, this.#obeyed] = [page, turn, obeyed];
    if (obeyed === this.#sent) {
      doubt("");
      showAddress(page.address);
    }
    const isNew = this.prompt !== null && turn !== this.#askedTurn;
    if (isNew) {
      [this.#askedTurn, this.askedAt, this.hasChosenDice] = [turn, performance.now(), false];
      settleHolds(page);
      forgetFace();
      takeUpLine(page);
    }
    this.draw();
    if (this.prompt) placeFocus(this.prompt, isNew);
    this.dispatchEvent(new Event("page"));
  }

  /** The connection has gone, and nothing can be answered until the next page. */
  close() {
    [this.#turn, this.#sent, this.#obeyed] = [NaN, 0, 0];
    expectAnswer();
    this.dispatchEvent(new Event("closed"));
    this.draw();
  }

  /** Leave nothing of the last page. */
  clear() {
    this.page = null;
    this.close();
    forgetLines();
    byId("stage").replaceChildren();
    clearPrompt();
    drawControls(null);
  }

  /**
   * The hall takes this only if the page that it was chosen on is still current.
   * @param {Act} act
   */
  act(act) {
    const [page, prompt] = [this.page, this.page?.prompt];
    const shares = prompt?.choices.find(({ action }) => action === act.action)?.shares;
    if (!shares) return this.#sendAct(act);
    // The hall can still show the lines, to be copied by hand.
    share(shares).then((isDone) => !isDone && this.page === page && this.#sendAct(act));
  }

  /** @param {Act} act */
  #sendAct(act) {
    if (this.page?.prompt?.table || act.action === "send") doubt(`${this.#firstTurn}.${this.#turn}`);
    this.#sent += 1;
    this.#send({ type: "act", turn: this.#turn, ...act }, true);
  }

  /**
   * Such as Menu or Help, which mean the same on every page.
   * @param {string} name
   */
  control(name) {
    this.#sent += 1;
    this.#send({ type: "control", name }, true);
  }

  /** @param {string} address */
  go(address) {
    this.#sent += 1;
    this.#send({ type: "go", address }, true);
  }

  /**
   * Ends an animation or an idle warning. The table names a claim or a bid as it is put together.
   * @param {boolean} [by_key]
   */
  stir(by_key = false) {
    const isNamed = ["faces", "bid"].includes(this.page?.prompt?.entry ?? "");
    const args = isNamed ? [field.value || faceDraft()] : [];
    this.#send({ type: "act", turn: this.#turn, action: "draft", args, by_key }, false);
  }

  /**
   * Chips that are not yet on the table stay in hand.
   * @param {string} action
   * @returns {Act}
   */
  takeChoice(action) {
    if (this.page?.prompt?.entry !== "amount") this.edit("");
    return { action };
  }

  /**
   * The line, or else the move that the held dice make.
   * @param {string} [spot] for a stake to go on
   * @returns {Act}
   */
  takeLine(spot) {
    const [page, line, is_older] = [this.page, field.value, isOlderLine()];
    const sender = page?.prompt?.choices.find(({ mid_line }) => mid_line === "sends");
    const standsForDice = !line || (!is_older && line.trim().toLowerCase() === sender?.key);
    if (page?.prompt?.entry === "dice" && standsForDice) {
      // A pick that is no move goes as it is, for the rules to say why.
      const [{ keys }, held] = [diceMove(page), heldOn(page)];
      const dice = keys.length ? keys : held;
      keepThroughRoll(page);
      this.edit("");
      return { action: "send", args: dice };
    }
    this.edit("");
    return { action: "send", args: spot ? [line.trim().split(" ")[0], spot] : [line], is_older };
  }

  /** @param {string} line */
  edit(line) {
    setLine(line);
    this.draw();
  }

  draw() {
    const stage = byId("stage");
    const page = this.page && { ...this.page, prompt: this.isOpen ? this.page.prompt : null };
    if (!page) return;
    drawPage(stage, /** @type {any} */ ({ ...page, held: heldOn(page) }));
    drawPrompt(page.prompt, stage, diceMove(page));
    drawControls(page);
    this.dispatchEvent(new Event("drawn"));
  }
}
