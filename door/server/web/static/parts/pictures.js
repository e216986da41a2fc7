// Parts that are pictures: a face, a word in lights, and a sysop's own art.

import { html } from "./dom.js";

/** @param {string} face */
export function faceUrl(face) {
  return new URL(`../faces/${face}.svg`, import.meta.url).href;
}

/** @param {{face: string, name: string, talk: string}} portrait */
export function drawPortrait({ face, name, talk }) {
  return html(
    "div.portrait",
    {},
    html("img", { src: faceUrl(face), alt: "", width: 120, height: 120 }),
    name && html("p.name", {}, name),
    talk && html("p.talk", {}, html("span", {}, talk)),
  );
}

/** @param {{word: string}} sign */
export function drawSign({ word }) {
  return html("p.sign.lights", {}, word);
}

/** @param {{word: string}} flourish */
export function drawFlourish({ word }) {
  return html("div.flourish", {}, html("p.lights", {}, word));
}

/** @param {{rows: [string, number, number][][]}} art */
export function drawArt({ rows }) {
  const runs = rows.flatMap((row) => [
    ...row.map(([text, ink, paper]) =>
      html("span", { "--fore": `var(--pc-${ink})`, "--back": `var(--pc-${paper})` }, text),
    ),
    "\n",
  ]);
  return html("pre.art", { role: "img", "aria-label": "The sysop's picture" }, ...runs);
}
