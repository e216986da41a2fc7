// How somebody stands: a row of large figures, a podium, and a list of leaders.

import { html, linked } from "./dom.js";
import { drawSpans } from "./spans.js";

/**
 * @typedef {{rank: number, name: string, shown: string, detail: string}} Standing
 * @typedef {Standing & {is_yours: boolean, link: string}} Placing
 */

/** @param {{figures: {text: string, caption: string, colour: number}[]}} part */
export function drawFigures({ figures }) {
  const drawn = figures.map(({ text, caption, colour }) =>
    html("div", {}, html("dt", {}, caption), html("dd", {}, ...drawSpans([[text, colour]]))),
  );
  return html("dl.figures", {}, ...drawn);
}

/** @param {{steps: Placing[]}} podium */
export function drawPodium({ steps }) {
  const drawn = steps.map(({ rank, name, shown, detail, is_yours, link }) =>
    html(
      "li",
      { "data-rank": shown && rank, "aria-current": is_yours && "true" },
      html("p", {}, ...linked(link, name)),
      html("div", {}, html("b", {}, `${rank}`), html("p.gold", {}, shown), html("p", {}, detail)),
    ),
  );
  return html("ol.podium", {}, ...drawn);
}

/** @param {{title: string, lines: Placing[], note: string, figure: string}} leaders */
export function drawLeaders({ title, lines, note, figure }) {
  const drawn = lines.map(({ rank, name, shown, detail, is_yours, link }) =>
    html(
      "li",
      { "aria-current": is_yours && "true" },
      rank > 0 && html("span.dim", {}, `${rank}. `),
      html("span.placed", {}, ...linked(link, name), " ", detail && html("small.dim", {}, detail)),
      html("span.gold", {}, shown),
    ),
  );
  return html(
    "section.leaders",
    {},
    html("h2", {}, title),
    figure && html("p.figure.gold", { "aria-hidden": "true" }, figure),
    drawn.length > 0 && html("ul", {}, ...drawn),
    note && html("p.dim", {}, note),
  );
}
