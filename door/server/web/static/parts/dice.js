// Hands of dice.

import { drawDie, drawInline, nameOf } from "./die.js";
import { html } from "./dom.js";
import { keyCap } from "./keys.js";
import { drawSpans } from "./spans.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Span} Span */

/**
 * @typedef {object} Hand
 * @property {(number | null)[]} faces
 * @property {string} size
 * @property {Span[]} label
 * @property {string} keys
 * @property {number[]} marked The dice that a hint names
 * @property {"roll" | "keep"} marks_to
 * @property {number[]} idle
 * @property {number[]} aside
 * @property {number[]} rolling
 * @property {[number, number] | null} rerolls
 * @property {number} colour
 * @property {boolean} ornament
 */

const WHITE = 15;
const KEEPING = { hold: "keep", held: "kept" };

/**
 * @param {Hand} hand
 * @param {Page} page
 */
export function drawHand(hand, page) {
  const dice = hand.faces.map((face, index) => {
    const state = {
      "data-rolling": hand.rolling.includes(index),
      "data-idle": hand.idle.includes(index),
      "--index": index,
    };
    const die = html("span.lift", state, drawDie(face));
    return hand.keys ? dieToHold(hand, index, die, page) : die;
  });
  const name = `Dice: ${hand.faces.map(nameOf).join(", ")}`;
  const row = html("div.dice", { role: hand.keys ? "group" : "img", "aria-label": name }, ...dice);
  return html(
    "div.hand",
    {
      "data-size": hand.size,
      "data-red": hand.colour !== WHITE,
      "data-ornament": hand.ornament,
      "aria-hidden": hand.ornament && "true",
      "data-marks": hand.marks_to,
      "--count": hand.faces.length + hand.aside.length,
    },
    hand.label.length > 0 &&
      html(
        "p.whose",
        {},
        html("span", {}, ...drawSpans(hand.label)),
        hand.rerolls && lamps(...hand.rerolls),
      ),
    hand.marks_to === "keep" ? html("div.throw", {}, drawAside(hand.aside), row) : row,
  );
}

/** @param {number[]} faces */
function drawAside(faces) {
  const name = { role: "img", "aria-label": `Set aside: ${faces.join(", ")}` };
  const word = html("span.tag", { "data-word": faces.length > 1 ? "set aside" : "aside" });
  return faces.length > 0 && html("div.aside", name, html("span", {}, ...faces.map(drawDie)), word);
}

/**
 * It can be held while it is still in the air, so that no press is lost to an animation.
 * @param {Hand} hand
 * @param {number} index
 * @param {Element} die
 * @param {Page} page
 */
function dieToHold(hand, index, die, { prompt, held = [] }) {
  const { keys, faces, marked, rolling } = hand;
  const [isIdle, keeps] = [hand.idle.includes(index), hand.marks_to === "keep"];
  const key = keys.charAt(index);
  const isFalling = rolling.length > 0 && faces.length === keys.length;
  const isLive = !isIdle && (prompt ? prompt.entry === "dice" : isFalling);
  const invitation = prompt && isLive ? "hold" : "";
  const state = held.includes(key) ? "held" : invitation;
  const word = keeps && state ? KEEPING[state] : state;
  return html(
    "button.holder",
    {
      type: "button",
      disabled: !isLive,
      "data-hold": key,
      "data-id": `dice ${key}`,
      "data-state": state,
      "data-advice": marked.length > 0 && (marked.includes(index) === keeps ? "keep" : "roll"),
      "aria-pressed": String(state === "held"),
      "aria-label": `Hold die ${index + 1}: ${nameOf(faces[index] ?? null)}${isIdle ? ", no score" : ""}`,
    },
    die,
    html("span.tag", { "aria-hidden": "true", "data-word": word }, state && keyCap(key)),
  );
}

/**
 * @param {number} left
 * @param {number} most
 */
function lamps(left, most) {
  return html(
    "span.rerolls",
    { role: "img", "aria-label": `${left} of ${most} re-rolls left` },
    "re-rolls",
    ...Array.from({ length: most }, (_, index) => html("i", { "data-lit": index < left })),
  );
}

/** @param {{faces: number[], caption: Span[], title: string}} hand */
export function drawSmallHand({ faces, caption, title }) {
  return html(
    "div.small-hand",
    {},
    html("p.title", {}, title),
    drawInline(faces),
    html("p", {}, ...drawSpans(caption)),
  );
}
