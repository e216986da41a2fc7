// Everyone at a table of several, and what one of the house's players last said.

import { drawInline } from "./die.js";
import { html } from "./dom.js";
import { keyAttributes } from "./keys.js";
import { faceUrl } from "./pictures.js";

/** @typedef {import("./types.js").Page} Page */
/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} face
 * @property {number[]} dice
 * @property {string} summary
 * @property {string} figure
 * @property {string} note
 * @property {string} state
 * @property {boolean} is_mine
 * @property {boolean} is_to_move
 * @property {boolean} is_away
 * @property {string} key
 * @property {boolean} is_shown
 */

const BOARD = /^(.+?)( ?\([^(]*\))?$/s;

/**
 * @param {{seats: Seat[]}} list
 * @param {Page} page
 */
export function drawSeatList({ seats }, page) {
  const items = seats.map((seat, index) =>
    html("li", seatAttributes(seat, index), ...drawSeat(seat), seat.key && cardButton(seat, page)),
  );
  return html("ol.seat-list", { "aria-label": "Seats" }, ...items);
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
export function seatAttributes(seat, index) {
  return {
    "data-state": seat.state,
    "data-away": seat.is_away,
    "data-mine": seat.is_mine,
    "aria-current": seat.is_to_move && "true",
    "--seat": index,
  };
}

/**
 * Their face and their name.
 * @param {Seat} seat
 */
export function drawSitter(seat) {
  // The end of a name is kept, where the board that tells two namesakes apart is.
  const [, start, board] = BOARD.exec(seat.name) ?? [];
  return [
    seat.face || seat.is_mine
      ? drawFace(seat.face || "caller")
      : html("span.face", { "aria-hidden": "true" }, [...seat.name][0]),
    html(
      "span.sitter",
      {},
      html("bdi", {}, start),
      board && html("bdi", {}, board),
      seat.is_away && html("span.away", {}, "away"),
    ),
  ];
}

/** @param {Seat} seat */
function drawSeat(seat) {
  return [
    ...drawSitter(seat),
    html(
      "span.holding",
      {},
      seat.dice.length > 0 && drawInline(seat.dice),
      html("span.summary", {}, seat.summary),
    ),
    html("span.points", { "aria-hidden": "true" }, seat.figure),
    html("span.how", {}, seat.note),
  ];
}

/**
 * It lies over the whole seat.
 * @param {Seat} seat
 * @param {Page} page
 */
function cardButton({ key, name, is_mine, is_shown }, page) {
  const about = { "aria-label": `Show the card of ${name}`, "aria-pressed": String(is_shown) };
  return !is_mine && html("button", { ...keyAttributes(page, "list", key), ...about });
}

/** @param {string} face */
export function drawFace(face) {
  return html("img.face", { src: faceUrl(face), alt: "", width: 40, height: 40 });
}

/** @param {{name: string, face: string, talk: string}} said */
export function drawTableTalk({ name, face, talk }) {
  return html(
    "div.table-talk",
    {},
    drawFace(face),
    html("p", {}, html("span.unseen", {}, `${name}: `), talk),
  );
}
