// A bid in two taps: a face, and then how many. The face is the page's own, and goes with its question.

import { FACES } from "../parts/die.js";
import { byId, setUsable } from "./dom.js";

/** @import { BidRange, Button, Prompt } from "./types.js" */

const SLOT = 48; // pixels
const MOST_SLOTS = 10;
const BACK = { label: "Back", pick: "0" };

/** @type {{range: BidRange, from?: number} | null} `from` is the first count, once that is moved. */
let picked = null;

export function forgetFace() {
  picked = null;
}

/**
 * @param {Prompt | null | undefined} prompt
 * @param {string} pick a face, or 0 for none; and after a space, any count to begin at
 */
export function pickFace(prompt, pick) {
  const [face, from] = pick.split(" ").map(Number);
  const range = prompt?.bids.find((each) => each.face === face);
  picked = range ? { range, from } : null;
}

/** For the hall, which lights the caller's dice of that face. */
export function faceDraft() {
  return picked ? `${picked.range.face}s` : "";
}

/**
 * Every face keeps its place, even one that may not be bid.
 * @param {Prompt} prompt
 * @returns {Button[]}
 */
export function faceButtons({ bids }) {
  const isRaise = bids.some(({ least }) => least > 1);
  return (bids.length > 0 ? FACES : []).map((face) => {
    const range = bids.find((each) => each.face === face);
    const label = range ? `${range.names[1]}, at least ${range.least}` : `No bid of ${face}s`;
    const caption = range && isRaise ? `${range.least}+` : "";
    return { label, face, caption, pick: String(face), look: "face" };
  });
}

/** The second tap's question and buttons, which take the place of the prompt's own. */
export function countsOnOffer() {
  if (!picked) return null;
  const { range, from } = picked;
  return { question: `How many ${range.names[1]}?`, choices: counts(range, from), quiet: [BACK] };
}

/** @param {Prompt | null} prompt */
export function markPicks(prompt) {
  /** @type {NodeListOf<HTMLElement>} */
  const buttons = byId("prompt").querySelectorAll("[data-pick]:not(#quiet *)");
  for (const button of buttons) {
    const { face, pick } = button.dataset;
    if (face) {
      setUsable(button, Boolean(prompt?.bids.some((each) => each.face === Number(face))));
      button.ariaPressed = String(picked?.range.face === Number(face));
    } else {
      setUsable(button, Boolean(prompt && pick)); // an arrow, which has no pick at the row's end
    }
  }
}

/**
 * If they do not all fit, both arrows stay put, so that no count comes under a finger that is
 * tapping one.
 * @param {BidRange} range
 * @param {number | undefined} from
 * @returns {Button[]}
 */
function counts(range, from) {
  const { face, least, most, likely } = range;
  const slots = Math.min(MOST_SLOTS, Math.max(6, Math.floor(byId("chips").offsetWidth / SLOT)));
  if (most - least < slots) return countsFrom(range, least, most - least + 1);
  const room = slots - 2;
  const first = Math.max(least, Math.min(from ?? likely - room + 1, most - room + 1));
  return [
    arrow("Fewer", first > least && `${face} ${first - room}`),
    ...countsFrom(range, first, room),
    arrow("More", first + room <= most && `${face} ${first + room}`),
  ];
}

/**
 * @param {string} label
 * @param {string | false} pick
 * @returns {Button}
 */
function arrow(label, pick) {
  return { label, pick: pick || "", look: label.toLowerCase() };
}

/**
 * @param {BidRange} range
 * @param {number} first
 * @param {number} length
 * @returns {Button[]}
 */
function countsFrom({ face, names }, first, length) {
  return Array.from({ length }, (_, index) => first + index).map((count) => ({
    label: `Bid ${count} ${names[count === 1 ? 0 : 1]}`,
    action: "send",
    line: `${count} ${face}`,
    face,
    caption: String(count),
    look: "count",
  }));
}
