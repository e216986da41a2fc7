// Parts that say how something ended.

import { html } from "./dom.js";

/** @param {{figures: string, outcome: string}} result */
export function drawResult({ figures, outcome }) {
  const look = { "--letters": String(figures.length), "data-outcome": outcome };
  return html("p.result.lights", look, figures);
}

/** @param {{line: string}} ribbon */
export function drawRibbon({ line }) {
  return html("p.ribbon", {}, line);
}

/** @param {{line: string}} reason */
export function drawReason({ line }) {
  return html("p.reason", {}, line);
}
