// Coloured text. A terminal's colour stands for a meaning, and the theme picks how that looks.

import { drawInline } from "./die.js";
import { html } from "./dom.js";

/** @typedef {import("./types.js").Span} Span */

/** @type {Record<number, string>} */
const ELEMENTS = {
  7: "span.dim",
  8: "span.dim",
  9: "span.bad",
  10: "span.good",
  11: "span.gold",
  14: "kbd",
};

/** @param {Span} span */
export function textOf(span) {
  return typeof span === "string" ? span : span[0];
}

/**
 * @param {Span[]} spans
 * @param {boolean} [hasDice] Whether a span of figures alone is a hand
 */
export function drawSpans(spans, hasDice = false) {
  return spans.map((span) => {
    const text = textOf(span);
    if (hasDice && /^[1-6]+$/.test(text)) return drawInline([...text].map(Number));
    const element = typeof span !== "string" && ELEMENTS[span[1]];
    return element ? html(element, {}, text) : text;
  });
}

/** @param {number} number */
export function withCommas(number) {
  return number.toLocaleString("en-US");
}

/** @param {number} amount */
export function dollars(amount) {
  return `${amount < 0 ? "-" : ""}$${withCommas(Math.abs(amount))}`;
}
