// The points of a turn: what dice score, what is at risk, and what became of them.

import { html } from "./dom.js";
import { withCommas } from "./spans.js";

/**
 * @typedef {object} Outlook
 * @property {number} points
 * @property {[string, string]} bank
 * @property {{keys: string, move: string, risk: string, chance: number}[]} gambles
 * @property {string} picked
 * @property {[string, string]} refusal
 */

/**
 * It follows the dice as they are picked, by looking the pick up among those that it was sent.
 * @param {Outlook} outlook
 * @param {import("./types.js").Page} page
 */
export function drawOutlook({ points, bank, gambles, picked, refusal }, { prompt, held = [] }) {
  const keys = prompt?.picks.length ? [...held].sort().join("") : picked;
  const gamble = keys ? gambles.find((each) => each.keys === keys) : gambles[0];
  const [move, risk] = gamble ? [gamble.move, gamble.risk] : refusal;
  return html(
    "div.outlook",
    {},
    html("p.turn", {}, html("span", {}, "This turn "), html("b", {}, withCommas(points))),
    html("p.bank", {}, html("b", {}, bank[0]), " ", html("span", {}, bank[1])),
    html(
      "p.gamble",
      { "data-refused": !gamble, "--chance": gamble?.chance ?? 0, role: held.length > 0 && "status" },
      html("b", {}, move),
      " ",
      html("span", {}, risk),
    ),
  );
}

/** @param {{line: string, mood: string}} news */
export function drawTurnNews({ line, mood }) {
  return html("p.turn-news", { "data-mood": mood }, line);
}

/** @param {{rows: [string, string][]}} table */
export function drawScoringTable({ rows }) {
  const drawn = rows.map(([name, worth]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, worth)),
  );
  return html("div.scoring", {}, html("h2", {}, "Points"), html("dl", {}, ...drawn));
}
