// One die: at rest, in the air, under a cup, or not yet thrown.

import { html, svg } from "./dom.js";

export const HIDDEN = 0;
export const ABSENT = -1;
export const FACES = [1, 2, 3, 4, 5, 6];
// By face, on a grid of nine that is numbered across from 0.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * It is only a picture: whoever uses it names it.
 * @param {number | null} face Null while it is in the air
 */
export function drawDie(face) {
  const unseen = { "aria-hidden": "true" };
  if (face === null)
    return html("span.die.thrown", unseen, html("span.cube", {}, ...FACES.map(side)));
  if (face === HIDDEN) return html("span.die.hidden", unseen, cup());
  if (face === ABSENT) return html("span.die.absent", unseen);
  return html("span.die", unseen, side(face));
}

/** @param {number | null} face */
export function nameOf(face) {
  if (face === null) return "rolling";
  if (face === HIDDEN) return "hidden";
  return face === ABSENT ? "not rolled" : String(face);
}

/**
 * Dice the size of the text around them.
 * @param {number[]} faces
 */
export function drawInline(faces) {
  const name = { role: "img", "aria-label": faces.map(nameOf).join(", ") };
  return html("span.inline-dice", name, ...faces.map(drawDie));
}

/** @param {number} face */
function side(face) {
  const pips = [...(PIPS[face] ?? "")].map(Number).map((index) => {
    const [cx, cy] = [index % 3, Math.floor(index / 3)].map((step) => 26 + 24 * step);
    return svg("circle", { cx, cy, r: face === 1 ? 14 : 9 });
  });
  const picture = svg("svg", { viewBox: "0 0 100 100" }, ...pips);
  return html("span.pips", { "data-face": face }, picture);
}

function cup() {
  return svg(
    "svg.cup",
    { viewBox: "0 0 100 100" },
    svg("path.leather", { d: "M24 9Q50-1 76 9L92 88Q50 108 8 88Z" }),
    svg("path.shade", { d: "M63 9H76L92 88Q82 93 70 96Z" }),
    svg("ellipse.base", { cx: 50, cy: 9, rx: 26, ry: 7 }),
    svg("path.stitches", { d: "M21 25Q50 37 79 25" }),
    svg("path.band", { d: "M11 76Q50 94 89 76" }),
  );
}
