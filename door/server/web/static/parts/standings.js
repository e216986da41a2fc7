// How somebody stands: a row of large figures, and a podium.

import { html } from "./dom.js";
import { drawSpans } from "./spans.js";

/** @param {{figures: {text: string, caption: string, colour: number}[]}} part */
export function drawFigures({ figures }) {
  const drawn = figures.map(({ text, caption, colour }) =>
    html("div", {}, html("dt", {}, caption), html("dd", {}, ...drawSpans([[text, colour]]))),
  );
  return html("dl.figures", {}, ...drawn);
}

/**
 * @param {{steps: {rank: number, name: string, shown: string, detail: string,
 *   is_yours: boolean}[]}} podium
 */
export function drawPodium({ steps }) {
  const drawn = steps.map(({ rank, name, shown, detail, is_yours }) =>
    html(
      "li",
      { "data-rank": shown && rank, "aria-current": is_yours && "true" },
      html("p", {}, name),
      html("div", {}, html("b", {}, `${rank}`), html("p.gold", {}, shown), html("p", {}, detail)),
    ),
  );
  return html("ol.podium", {}, ...drawn);
}
