// Parts in rows and stacks, cut apart wherever there is a clear line between them on a terminal.

import { html } from "./dom.js";

/** @typedef {{box: number[], element: HTMLElement}} Placed */

const ACROSS = 0;
const DOWN = 1;

/**
 * @param {Placed[]} placed
 * @returns {HTMLElement[]} From the top down
 */
export function arrange(placed) {
  return cut(placed, DOWN).flatMap((band) => {
    const columns = cut(band, ACROSS);
    if (columns.length === 1) return band.map((each) => each.element);
    return [html("div.row", {}, ...columns.map(stack))];
  });
}

/** @param {Placed[]} column */
function stack(column) {
  const elements = arrange(column);
  return elements.length > 1 ? html("div.stack", {}, ...elements) : elements[0];
}

/**
 * @param {Placed[]} placed
 * @param {number} axis
 */
function cut(placed, axis) {
  /** @param {Placed} each */
  const start = (each) => each.box[axis] ?? 0;
  /** @type {Placed[][]} */
  const groups = [];
  let end = -Infinity;
  for (const each of [...placed].sort((a, b) => start(a) - start(b))) {
    if (start(each) >= end) groups.push([]);
    groups.at(-1)?.push(each);
    end = Math.max(end, each.box[axis + 2] ?? 0);
  }
  return groups;
}
