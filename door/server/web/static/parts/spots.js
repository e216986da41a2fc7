// Spots on the felt for chips.

import { drawDie } from "./die.js";
import { html } from "./dom.js";
import { keyAttributes, keyCap } from "./keys.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {{text: string, state: string}} Chip */
/**
 * @typedef {object} Spot
 * @property {string} key
 * @property {string} title
 * @property {string} wins_on
 * @property {number} odds
 * @property {Chip[]} chips
 * @property {boolean} is_open
 * @property {string} hit
 */

/**
 * @param {{spots: Spot[]}} part
 * @param {Page} page
 */
export function drawFaceSpots({ spots }, page) {
  const drawn = spots.map((spot) =>
    drawSpot(spot, page, spot.title, drawDie(Number(spot.wins_on))),
  );
  return html("div.spots.by-face", {}, ...drawn);
}

/**
 * @param {{spots: Spot[]}} part
 * @param {Page} page
 */
export function drawSumSpots({ spots }, page) {
  const drawn = spots.map((spot) => {
    const sums = spot.wins_on
      .split(" ")
      .map((sum) => html("span", { "data-hit": sum === spot.hit }, sum));
    return drawTitledSpot(spot, page, html("span.wins-on", {}, ...sums));
  });
  return html("div.spots.by-sum", {}, ...drawn);
}

/**
 * @param {{spots: Spot[]}} part
 * @param {Page} page
 */
export function drawGridSpots({ spots }, page) {
  const drawn = spots.map((spot) =>
    drawTitledSpot(spot, page, html("span.wins-on", {}, spot.wins_on)),
  );
  return html("div.spots.by-line", {}, ...drawn);
}

/** @param {Chip} chip */
function drawChip({ text, state }) {
  return html("span.stake", { "data-state": state }, html("span.pile"), html("b", {}, text));
}

/**
 * @param {Spot} spot
 * @param {Page} page
 * @param {Element} winsOn
 */
function drawTitledSpot(spot, page, winsOn) {
  return drawSpot(
    spot,
    page,
    `${spot.title}: ${spot.wins_on}, pays ${spot.odds} to 1`,
    html("span.title", {}, spot.title),
    winsOn,
    html("span.odds", {}, `${spot.odds} to 1`),
  );
}

/**
 * @param {Spot} spot
 * @param {Page} page
 * @param {string} name
 * @param {Element[]} printed
 */
function drawSpot(spot, page, name, ...printed) {
  const news = spot.chips.map((chip) => `${chip.text} ${chip.state}`);
  if (spot.hit) news.unshift("came up");
  const shown = [keyCap(spot.key), ...printed, html("span.stakes", {}, ...spot.chips.map(drawChip))];
  for (const each of shown) if (each instanceof Element) each.ariaHidden = "true";
  return html(
    "button.spot",
    {
      ...keyAttributes(page, "spots", spot.key),
      "data-hit": Boolean(spot.hit),
      "data-closed": !spot.is_open,
    },
    ...shown,
    html("span.unseen", {}, [`Bet on ${name}`, ...news].join("; ")),
  );
}
