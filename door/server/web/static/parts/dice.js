// Hands of dice.

import { drawDie, drawInline, nameOf } from "./die.js";
import { html } from "./dom.js";
import { keyAttributes, keyCap } from "./keys.js";
import { drawSpans } from "./spans.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Span} Span */

/**
 * @typedef {object} Hand
 * @property {(number | null)[]} faces
 * @property {string} size
 * @property {Span[]} label
 * @property {string} keys
 * @property {number[]} marked The dice chosen to be rolled again
 * @property {number[]} rolling
 * @property {[number, number] | null} rerolls
 * @property {number} colour
 * @property {boolean} ornament
 */

const WHITE = 15;
const ALL_HELD = " "; // as a line; an empty one is no die held
const CLEAR_LINE = "\x15";

/**
 * @param {Hand} hand
 * @param {Page} page
 */
export function drawHand(hand, page) {
  const dice = hand.faces.map((face, index) => {
    const state = { "data-rolling": hand.rolling.includes(index), "--index": index };
    const die = html("span.lift", state, drawDie(face));
    return hand.keys ? dieToHold(hand, index, die, page) : die;
  });
  const name = `Dice: ${hand.faces.map(nameOf).join(", ")}`;
  return html(
    "div.hand",
    {
      "data-size": hand.size,
      "data-red": hand.colour !== WHITE,
      "data-ornament": hand.ornament,
      "aria-hidden": hand.ornament && "true",
      "--count": hand.faces.length,
    },
    hand.label.length > 0 &&
      html(
        "p.whose",
        {},
        html("span", {}, ...drawSpans(hand.label)),
        hand.rerolls && lamps(...hand.rerolls),
      ),
    html("div.dice", { role: hand.keys ? "group" : "img", "aria-label": name }, ...dice),
  );
}

/**
 * The line is read here too, so that a tap shows before the hall has heard of it.
 * @param {Hand} hand
 * @param {Page} page
 */
function keysToRoll({ keys, marked }, { prompt, typed }) {
  const isReadable = prompt?.entry === "dice" && /^[\d ]*$/.test(typed);
  return [...keys].filter((key, index) =>
    isReadable ? typed.includes(key) : marked.includes(index),
  );
}

/**
 * The hall asks which dice to roll, so holding the first names all the others.
 * @param {Hand} hand
 * @param {number} index
 * @param {Element} die
 * @param {Page} page
 */
function dieToHold(hand, index, die, page) {
  const key = hand.keys.charAt(index);
  const button = keyAttributes(page, "dice", key);
  const toRoll = keysToRoll(hand, page);
  const isMarked = toRoll.includes(key);
  const isHeld = (toRoll.length > 0 || page.typed === ALL_HELD) && !isMarked;
  const others = (toRoll.length || isHeld ? toRoll : [...hand.keys]).filter((each) => each !== key);
  const line = (isHeld ? [...others, key] : others).sort().join("");
  const invitation = button.disabled ? "" : "hold";
  const state = isHeld ? "held" : isMarked ? "roll" : invitation;
  return html(
    "button.holder",
    {
      ...button,
      "data-keys": CLEAR_LINE + (line || ALL_HELD),
      "data-state": state,
      "aria-pressed": String(isHeld),
      "aria-label": `Hold die ${index + 1}: ${nameOf(hand.faces[index] ?? null)}`,
    },
    die,
    html("span.tag", { "aria-hidden": "true", "data-word": state }, state && keyCap(key)),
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
