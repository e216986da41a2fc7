// The scorecard. An open box is a button that says what the dice would score there.

import { html } from "./dom.js";
import { keyAttributes, keyCap } from "./keys.js";

/** @typedef {import("./types.js").Page} Page */
/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string} name
 * @property {(number | null)[]} figures
 * @property {number | null} offer
 * @property {boolean} is_total
 */

/**
 * @param {{sides: Row[][], owners: string[], names: string[]}} card
 * @param {Page} page
 */
export function drawCard({ sides, owners, names }, page) {
  const isMatch = owners.length > 1;
  const heads = names.length ? names : isMatch ? ["You", "Them"] : ["Score"];
  const tables = sides.map((rows) => {
    const titles = ["Box", ...heads].map((name) => html("th", { scope: "col" }, name));
    return html(
      "table",
      {},
      html("thead", {}, html("tr", {}, ...titles)),
      html("tbody", {}, ...rows.map((row) => drawRow(row, page))),
    );
  });
  const about = { role: "group", "aria-label": "Scorecard", "data-match": isMatch };
  return html("div.card.paper", about, ...tables);
}

/**
 * @param {Row} row
 * @param {Page} page
 */
function drawRow(row, page) {
  const cells = row.figures.map((figure, column) => {
    if (column === 0 && row.offer !== null) return html("td", {}, drawOffer(row, page));
    return html(
      "td",
      {},
      figure !== null && html(row.key ? "span.written" : "span", {}, `${figure}`),
    );
  });
  return html(
    "tr",
    { "data-adds-up": !row.key, "data-total": row.is_total },
    html("th", { scope: "row" }, row.key && keyCap(row.key), row.name),
    ...cells,
  );
}

/**
 * @param {Row} row
 * @param {Page} page
 */
function drawOffer({ key, name, offer }, page) {
  const about = { "aria-label": `Score ${offer} in ${name}`, "data-zero": !offer };
  const figure = html("span", {}, offer ? `+${offer}` : "0");
  return html("button.offer", { ...keyAttributes(page, "card", key), ...about }, figure);
}
