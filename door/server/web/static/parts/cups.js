// Dice under cups: everyone's, the caller's own, and those of the hand before.

import { drawDie, drawInline, HIDDEN, nameOf } from "./die.js";
import { html } from "./dom.js";
import { drawFace } from "./seat-list.js";
import { drawSpans } from "./spans.js";

/**
 * @typedef {object} Cup
 * @property {string} name
 * @property {string} face
 * @property {number[]} dice
 * @property {string[]} marks
 * @property {[count: number, face: number] | null} bid
 * @property {string} bid_words
 * @property {string} note
 * @property {string} state
 * @property {boolean} is_mine
 * @property {boolean} is_to_move
 * @property {boolean} is_away
 */

/** @param {{cups: Cup[], layout: string, shake: number}} part */
export function drawCups({ cups, layout, shake }) {
  const about = {
    "aria-label": "Cups",
    "data-layout": layout,
    "data-shaken": shake > 0,
    "--cups": cups.length,
  };
  // A page is laid out as a table's if it has a hand on it.
  return html("ol.cups.hand", about, ...cups.map(drawSeat));
}

/** @param {Cup} cup */
function drawSeat(cup) {
  const about = {
    "data-state": cup.state,
    "data-down": cup.dice.includes(HIDDEN),
    "data-away": cup.is_away,
    "aria-current": cup.is_to_move && "true",
  };
  const note = cup.note || (cup.is_away ? "away" : "");
  return html(
    "li",
    about,
    html(
      "span.caption",
      {},
      html("span.owner", {}, cup.face && drawFace(cup.face), html("bdi", {}, cup.name)),
      html("span.last", {}, ...(note ? [note] : drawBid(cup))),
    ),
    html(
      "span.under",
      { role: "img", "aria-label": contentsOf(cup) },
      html("span.laid", {}, ...(cup.dice.includes(HIDDEN) ? [] : drawMarked(cup.dice, cup.marks))),
      cup.dice.length > 0 && html("span.lid", {}, drawDie(HIDDEN), html("b", {}, `${cup.dice.length}`)),
    ),
  );
}

/** @param {Cup} cup */
function drawBid({ bid, bid_words }) {
  const name = { role: "img", "aria-label": `bid ${bid_words}` };
  const verb = html("span.verb", {}, "bid");
  return bid ? [html("span.said", name, verb, `${bid[0]} ×`, drawInline([bid[1]]))] : [];
}

/** @param {Cup} cup */
function contentsOf({ dice, marks }) {
  if (dice.length === 0) return "No dice";
  if (dice.includes(HIDDEN)) return dice.length === 1 ? "1 die" : `${dice.length} dice`;
  return namesOf(dice, marks);
}

/**
 * @param {(number | null)[]} dice
 * @param {string[]} marks
 */
function namesOf(dice, marks) {
  return dice.map((face, at) => nameOf(face) + (marks[at] === "counts" ? " counts" : "")).join(", ");
}

/**
 * @param {number[]} dice
 * @param {string[]} marks
 */
function drawMarked(dice, marks) {
  return dice.map((face, index) => html("span.marked", { "data-mark": marks[index] }, drawDie(face)));
}

/**
 * @param {{
 *   faces: (number | null)[], marks: string[], rolling: number[], wild: number | null,
 *   label: import("./types.js").Span[],
 * }} part
 */
export function drawOwnDice({ faces, marks, rolling, wild, label }) {
  const dice = faces.map((face, index) => {
    const state = { "data-rolling": rolling.includes(index), "--index": index };
    return html(
      "span.marked",
      { "data-mark": marks[index], "data-wild": face !== null && face === wild },
      html("span.lift", state, drawDie(face)),
    );
  });
  return html(
    "div.hand.own",
    { "--count": 5 },
    html("p.whose", {}, html("span", {}, ...drawSpans(label))),
    html("div.dice", { role: "img", "aria-label": `Dice: ${namesOf(faces, marks)}` }, ...dice),
  );
}

/** @param {{cups: Cup[], line: string}} part */
export function drawLastHand({ cups, line }) {
  const hands = cups.map(({ name, dice, marks, state }) =>
    html(
      "div",
      { "data-state": state },
      html("bdi", {}, name),
      html("span.laid", { role: "img", "aria-label": namesOf(dice, marks) }, ...drawMarked(dice, marks)),
    ),
  );
  return html(
    "div.last-hand",
    { "data-many": cups.length > 2 },
    html("p", {}, html("b", {}, "Last hand: "), line),
    html("div.hands", {}, ...hands),
  );
}
