// Every seat's way to a goal of points, with how its last turn went.

import { drawInline } from "./die.js";
import { html } from "./dom.js";
import { drawSitter, seatAttributes } from "./seat-list.js";
import { withCommas } from "./spans.js";

/**
 * @typedef {object} Lane
 * @property {import("./seat-list.js").Seat} seat
 * @property {number} total
 * @property {number} unbanked
 * @property {{word: string, points: number, dice: number[]}[]} last
 */

/** @param {{goal: number, lanes: Lane[], is_over: boolean}} race */
export function drawRace({ goal, lanes, is_over }) {
  const items = lanes.map(({ seat, total, unbanked, last }, index) => {
    const about = {
      ...seatAttributes(seat, index),
      "--banked": Math.min(1, total / goal),
      "--hoped": Math.min(1, (total + unbanked) / goal),
    };
    const note = (is_over || seat.state === "left") && html("span.place", {}, seat.note);
    return html(
      "li",
      about,
      ...drawSitter(seat),
      html("span.last", {}, ...last.map(drawTurn), note),
      html("b.total", {}, withCommas(total), html("small", {}, ` of ${withCommas(goal)}`)),
      html("span.way"),
    );
  });
  return html("ol.race", { "aria-label": "Totals", "data-many": lanes.length > 2 }, ...items);
}

/** @param {Lane["last"][number]} turn */
function drawTurn({ word, points, dice }) {
  const named = html("span.word", {}, `${word} `);
  if (!dice.length) return html("span.good", {}, named, withCommas(points));
  const lost = points < 0 && ` −${withCommas(-points)}`;
  return html("span.bad", {}, named, drawInline(dice), lost);
}
