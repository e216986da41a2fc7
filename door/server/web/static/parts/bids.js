// A bid on so many dice of one face: as it stands, and as it is counted.

import { ABSENT, drawDie } from "./die.js";
import { html } from "./dom.js";

/** @typedef {[count: number, face: number]} Bid */

/** @param {{bid: Bid | null, heading: string, words_of_bid: string, in_play: string}} part */
export function drawStandingBid({ bid, heading, words_of_bid, in_play }) {
  return html(
    "div.bid",
    {},
    drawFigure(bid),
    html(
      "div.about",
      {},
      html("p.by", {}, heading),
      html("p.spelt", {}, words_of_bid),
      html("p.dim", {}, in_play),
    ),
  );
}

/**
 * @param {{
 *   bid: Bid, heading: string, shout: string, found: number, result: string, outcome: string,
 * }} part
 */
export function drawTally({ bid, heading, shout, found, result, outcome }) {
  const lamps = Array.from({ length: Math.max(bid[0], found) }, (_, index) =>
    html("i", { "data-lit": index < found, "data-over": index >= bid[0] }),
  );
  return html(
    "div.bid.tally",
    { "data-outcome": result && outcome, "data-met": found >= bid[0] },
    drawFigure(bid),
    html(
      "div.about",
      {},
      html("p.by", {}, heading),
      shout
        ? html("p.shout", {}, shout)
        : html("p.found", {}, html("b", {}, `${found}`), " found", html("span.unseen", {}, `, of ${bid[0]} bid`)),
      html("p.notches", { "aria-hidden": "true" }, ...lamps),
    ),
    html("p.upshot", {}, result),
  );
}

/** @param {Bid | null} bid */
function drawFigure(bid) {
  const figure = bid ? [html("b", {}, `${bid[0]}`), html("span.times", {}, "×")] : [];
  return html("div.figure-and-die", { "aria-hidden": "true" }, ...figure, drawDie(bid?.[1] ?? ABSENT));
}
