// Lists, as tables.

import { html, linked } from "./dom.js";
import { keyAttributes } from "./keys.js";
import { drawSpans, textOf } from "./spans.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {{title: string, name: string, align: string, has_dice: boolean}} Column */
/** @typedef {import("./types.js").Span} Span */
/** @typedef {{cells: Span[], keys: string[], is_yours: boolean, links: string[]}} Row */

// Only such a word may be broken, or a phone would break every one.
const LONG_WORD = /[^\s\d,]{12}/;

/**
 * @param {{columns: Column[], rows: Row[]}} listing
 * @param {Page} page
 */
export function drawListing({ columns, rows }, page) {
  if (!rows.length) return html("p.nothing.dim", {}, "None yet.");
  const hasKeys = rows.some((row) => row.keys.length);
  const titles = columns.map((column) =>
    html("th", { scope: "col", "data-align": column.align }, column.title || column.name),
  );
  if (hasKeys) titles.unshift(html("th", { scope: "col" }, "Key"));
  const drawn = rows.map((row) => {
    const cells = columns.map((column, index) => {
      const cell = row.cells[index] ?? "";
      const look = {
        "data-align": column.align,
        "data-long": LONG_WORD.test(textOf(cell)),
        "data-indented": column.align === "left" && textOf(cell).startsWith(" "),
      };
      return html("td", look, ...linked(row.links[index], ...drawSpans([cell], column.has_dice)));
    });
    const picks =
      hasKeys && html("td.picks", {}, ...row.keys.map((key) => drawPick(row, key, page)));
    return html("tr", { "aria-current": row.is_yours && "true" }, picks, ...cells);
  });
  const head = columns.some((column) => column.title) ? "thead" : "thead.unseen";
  const table = html(
    "table",
    {},
    html(head, {}, html("tr", {}, ...titles)),
    html("tbody", {}, ...drawn),
  );
  // Such as "llrl": by this the styles know which rows can be folded on a phone.
  const shape = columns.map((column) => column.align[0]).join("");
  return html("div.listing", { "data-picks": hasKeys && shape }, table);
}

/**
 * @param {Row} row
 * @param {string} key
 * @param {Page} page
 */
function drawPick(row, key, page) {
  const name = `${key.toUpperCase()}: ${row.cells.map(textOf).join(", ")}`;
  const attributes = { ...keyAttributes(page, "list", key), "aria-label": name };
  return html("button.pick", attributes, key.toUpperCase());
}
