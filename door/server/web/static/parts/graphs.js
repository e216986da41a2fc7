// Parts that show amounts as lengths.

import { drawInline } from "./die.js";
import { html, svg } from "./dom.js";
import { dollars, withCommas } from "./spans.js";

const FAIR_BAR = 0.7; // of the room that a bar has

/** @param {{amounts: number[], say: string[]}} graph */
export function drawGraph({ amounts, say }) {
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)];
  const [first = 0, last = 0] = [amounts[0], amounts.at(-1)];
  const shown = amounts.length > 1 ? amounts : [first, first];
  const points = shown.map((amount, index) => {
    const height = high > low ? (amount - low) / (high - low) : 0.5;
    return `${(100 * index) / (shown.length - 1)},${95 - 90 * height}`;
  });
  return html(
    "figure.graph",
    { "data-down": last < first },
    html("span.gold", { "aria-hidden": "true" }, dollars(high)),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("path.rules", { d: "M0 5H100M0 35H100M0 65H100M0 95H100" }),
      svg("polygon", { points: `0,100 ${points.join(" ")} 100,100` }),
      svg("polyline", { points: points.join(" ") }),
    ),
    html("span.gold", { "aria-hidden": "true" }, dollars(low)),
    html("figcaption", {}, say.join(" ")),
  );
}

/**
 * @param {{title: string, bars: [string, number][], expected: number, spread: number,
 *   footnote: string}} chart
 */
export function drawBars({ title, bars, expected, spread, footnote }) {
  const rows = bars.map(([name, count]) => {
    const bar = html("span.bar", {
      "data-far": Math.abs(count - expected) > spread,
      "--length": Math.min(1, (FAIR_BAR * count) / (expected || 1)),
      "--fair": FAIR_BAR,
    });
    const figure = html("span", {}, withCommas(count));
    return html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, bar, figure));
  });
  const table = html("table", {}, html("caption", {}, title), html("tbody", {}, ...rows));
  return html("div.bars", {}, table, html("p.dim", {}, footnote));
}

/** @param {{days: [string, number, number][]}} graph */
export function drawCallsByDay({ days }) {
  const most = Math.max(1, ...days.flatMap(([, calls, players]) => [calls, players]));
  const rows = days.map(([day, calls, players]) => {
    const bar = html("span", { "--calls": calls / most, "--players": players / most });
    const figures = [calls, players].map((count) => html("td", {}, withCommas(count)));
    return html("tr", {}, html("th", { scope: "row" }, day), ...figures, html("td", {}, bar));
  });
  const heads = ["Day", "Calls", "Players"].map((head) => html("th", { scope: "col" }, head));
  const top = html("thead", {}, html("tr", {}, ...heads, html("td", {})));
  return html("div.by-day", {}, html("table", {}, top, html("tbody", {}, ...rows)));
}

/** @param {{total: number, goal: number, rolls: number[]}} track */
export function drawTrack({ total, goal, rolls }) {
  const lamps = Array.from({ length: goal }, (_, step) => html("i", { "data-lit": step < total }));
  return html(
    "div.track",
    { "data-over": total > goal },
    html("p", {}, html("b", {}, `${total}`), ` of ${goal}`),
    html("div.lamps", {}, ...lamps),
    rolls.length > 0 && drawInline(rolls),
  );
}

/** @param {{numbers: number[], marked: number | null}} scale */
export function drawScale({ numbers, marked }) {
  const drawn = numbers.map((number) =>
    html("li", { "aria-current": number === marked && "true" }, `${number}`),
  );
  return html("ol.scale", {}, ...drawn);
}

/** @param {{names: string[], claimed: number | null, held: number | null}} rungs */
export function drawRungs({ names, claimed, held }) {
  const drawn = names.map((name, rung) => {
    const mark = [rung === claimed && "claim", rung === held && "you"].filter(Boolean).join(", ");
    const look = {
      "--rung": rung,
      "aria-current": rung === claimed && "true",
      "data-held": rung === held,
      "data-passed": rung < (claimed ?? 0),
    };
    return html("li", look, html("small", {}, mark), html("span", {}, name));
  });
  return html("ol.rungs", { "aria-label": "Hands, lowest first" }, ...drawn);
}
