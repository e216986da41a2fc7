// A knockout's bracket: a column a round, with a brace from each pair to its winner's slot.

import { html, svg } from "./dom.js";

/** @typedef {{name: string, mark: string, state: string, is_house: boolean, is_you: boolean}} Slot */

const TROPHY =
  "M6 1h12v2h5c0 5-2 8-6 8-1 2-2 3-4 3v4h3l2 4H6l2-4h3v-4c-2 0-3-1-4-3-4 0-6-3-6-8h5z" +
  "M3 5c0 2 1 3.5 3 4V5zM18 5v4c2-.5 3-2 3-4z";

/** @param {{titles: string[], columns: Slot[][], has_trophy: boolean}} bracket */
export function drawBracket({ titles, columns, has_trophy }) {
  const rounds = columns.map((slots, round) => {
    const pairs = [];
    for (let first = 0; first < slots.length; first += 2) {
      const trophy =
        has_trophy &&
        slots.length === 1 &&
        svg("svg", { viewBox: "0 0 24 23", "aria-hidden": "true" }, svg("path", { d: TROPHY }));
      pairs.push(html("ul", {}, ...slots.slice(first, first + 2).map((s) => drawSlot(s, trophy))));
    }
    return html("section", {}, html("h2", {}, titles[round] ?? ""), ...pairs);
  });
  return html("div.bracket", {}, ...rounds);
}

/**
 * @param {Slot} slot
 * @param {import("./dom.js").Child} trophy
 */
function drawSlot({ name, mark, state, is_house, is_you }, trophy) {
  const look = { "data-state": state, "data-house": is_house, "aria-current": is_you && "true" };
  const words = [html("span", { title: name }, name || "?"), html("b", {}, mark)];
  return html("li", look, html("p", {}, trophy, ...words));
}
