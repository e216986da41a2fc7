// Parts that are words.

import { html } from "./dom.js";
import { drawSpans, textOf } from "./spans.js";

/** @typedef {import("./types.js").Span} Span */
/** @typedef {{paragraph?: Span[], list?: Span[][], table?: Span[][][]}} Block */

const BLACK = 0;
const SHORT_CELL = 8; // characters, which are never worth a second line

/** @param {{spans: Span[], on: number, centre_in: number, has_dice: boolean, is_loud: boolean}} text */
export function drawText(text) {
  const look = {
    "data-centred": text.centre_in > 0,
    "data-inlaid": text.on === BLACK,
    "data-loud": text.is_loud,
  };
  return html("p.text", look, ...drawSpans(text.spans, text.has_dice));
}

/** @param {{line: string}} say */
export function drawSay({ line }) {
  return html("p.unseen", {}, line);
}

/** @param {{text: string, centre_in: number}} heading */
export function drawHeading(heading) {
  return html("h2.heading", { "data-centred": heading.centre_in > 0 }, heading.text);
}

/** @param {{title: string, blocks: Block[]}} notes */
export function drawNotes({ title, blocks }) {
  return html("div.notes", {}, title && html("h2", {}, title), ...blocks.map(drawBlock));
}

/** @param {{title: Span, lines: string[], entries: string[]}} chart */
export function drawChart({ title, lines, entries }) {
  const list = drawBlock({ list: (entries.length ? entries : lines).map((line) => [line]) });
  return html("div.chart", {}, html("h2", {}, ...drawSpans([title])), list);
}

/** @param {{blocks: Block[]}} prose */
export function drawProse({ blocks }) {
  return html("div.prose.paper", {}, ...blocks.map(drawBlock));
}

/** @param {{title: string, blocks: Block[]}} tip */
export function drawTip({ title, blocks }) {
  return html("div.tip", { role: "note" }, title && html("h2", {}, title), ...blocks.map(drawBlock));
}

/** @param {{terms: [string, Span][]}} sum */
export function drawSum({ terms }) {
  const drawn = terms.map(([name, amount]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, ...drawSpans([amount]))),
  );
  return html("dl.sum", {}, ...drawn);
}

/** @param {Block} block */
function drawBlock({ paragraph = [], list, table }) {
  if (table) return drawTable(table);
  if (list) return html("ul", {}, ...list.map((line) => html("li", {}, ...drawSpans(line))));
  return html("p", {}, ...drawSpans(paragraph));
}

/**
 * A row's first cell is its header, unless it has only the one.
 * @param {Span[][][]} rows
 */
function drawTable(rows) {
  const columns = Math.max(...rows.map((row) => row.length));
  const drawn = rows.map((row) => {
    const cells = row.map((cell, index) => {
      const look = {
        colspan: index === 0 && row.length < columns && columns - row.length + 1,
        "data-short": cell.map(textOf).join("").length <= SHORT_CELL,
      };
      const isHeader = index === 0 && row.length > 1;
      return html(
        isHeader ? "th" : "td",
        { ...look, scope: isHeader && "row" },
        ...drawSpans(cell),
      );
    });
    return html("tr", {}, ...cells);
  });
  return html("table", {}, html("tbody", {}, ...drawn));
}
