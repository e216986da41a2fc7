// Draws a page. It knows the kinds of part, and nothing of any game or screen.

import { arrange } from "./arrange.js";
import { html, updateChildren } from "./dom.js";
import { DRAWINGS, LEFT_TO_THE_SHELL } from "./kinds.js";
import { textOf } from "./spans.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Part} Part */

// Kinds that have a region of their own, wherever a terminal puts them.
/** @type {Record<string, string>} */
const REGIONS = {
  Frame: "top",
  Status: "top",
  Plaque: "rail",
  Reason: "rail",
  Ribbon: "rail",
  Banner: "news",
  Message: "news",
  Flourish: "front",
};
const TRIMS = 7;
const AT_THE_HEAD = ".over, .outcome"; // which must not arrive out of sight

/** @type {string | undefined} */
let lastTitle;
/** @type {string | undefined} */
let lastFocus;

/**
 * @param {HTMLElement} stage
 * @param {Page} page
 */
export function drawPage(stage, page) {
  const isNewScreen = page.title !== lastTitle;
  if (isNewScreen) {
    stage.replaceChildren();
    [lastTitle, lastFocus] = [page.title, undefined];
  }
  const frame = /** @type {{border?: number} | undefined} */ (
    page.parts.find((part) => part.part === "Frame")
  );
  stage.dataset.felt = String(page.felt);
  stage.dataset.trim = String((frame?.border ?? 0) % TRIMS);
  const [before, news] = [stage.querySelector(AT_THE_HEAD), newsOn(stage)];
  keepingFocus(stage, () => updateChildren(stage, drawRegions(page, Boolean(frame))));
  const now = stage.querySelector(AT_THE_HEAD);
  if (isNewScreen || (now && now !== before)) {
    for (const scroller of [window, stage.querySelector(".scene")]) scroller?.scrollTo(0, 0);
  }
  if (newsOn(stage) !== news) showLatestNews(stage);
}

/** @param {HTMLElement} stage */
function newsOn(stage) {
  return stage.querySelector(".news")?.textContent;
}

/**
 * Talk is read from its last line, and anything else from its start.
 * @param {HTMLElement} stage
 */
function showLatestNews(stage) {
  const news = /** @type {HTMLElement} */ (stage.querySelector(".news"));
  /** @type {NodeListOf<HTMLElement>} */
  const lines = news.querySelectorAll(".notes li, .notes ~ .message");
  news.scrollTop = [...lines].at(-1)?.offsetTop ?? 0;
}

/**
 * @param {Page} page
 * @param {boolean} isFramed
 */
function drawRegions(page, isFramed) {
  const [side, over] = [drawRegion(page, "side"), drawRegion(page, "over")];
  const news = drawRegion(page, "news");
  const felt = html(
    "div.felt",
    {},
    ...drawRegion(page, "rail"),
    html("div.play", {}, ...drawRegion(page, "table")),
  );
  const scene = html(
    "div.scene",
    { tabindex: 0, role: "group", "aria-label": "Table" },
    over.length > 0 && html("div.over", {}, ...over),
    side.length > 0 && html("div.side", {}, ...side),
    felt,
  );
  return [
    isFramed
      ? html("div.top", {}, ...drawRegion(page, "top"))
      : html("h1.unseen", {}, page.title || "Welcome"),
    scene,
    html("div.news", { tabindex: news.length > 0 && 0 }, ...news),
    ...drawRegion(page, "front"),
  ];
}

/**
 * @param {Page} page
 * @param {string} region
 */
function drawRegion(page, region) {
  const parts = page.parts.filter(
    (part) => (REGIONS[part.part] ?? part.region) === region && !isElsewhere(part, page),
  );
  const placed = [];
  const rest = [];
  for (const part of parts) {
    const element = drawPart(part, page);
    if (part.box && !REGIONS[part.part]) placed.push({ box: part.box, element });
    else rest.push(element);
  }
  return [...arrange(placed), ...rest];
}

/**
 * The shell has buttons for the controls, and a message may be a line of the talk beside it.
 * @param {Part} part
 * @param {Page} page
 */
function isElsewhere(part, { parts }) {
  if (part.part !== "Message") return LEFT_TO_THE_SHELL.includes(part.part);
  const talk = parts.filter((each) => each.part === "Notes" && each.region === "news");
  const lines = talk.flatMap(({ blocks = [] }) => blocks.flatMap(({ list = [] }) => list));
  return lines.some((line) => line.map(textOf).join("") === part.text);
}

/**
 * A kind that has no drawing is shown as its words.
 * @param {Part} part
 * @param {Page} page
 */
function drawPart(part, page) {
  return DRAWINGS[part.part]?.(part, page) ?? html("p.unknown", {}, part.say.join(" "));
}

/**
 * A button loses the focus while dice are in the air, and gets it back with the next question.
 * @param {HTMLElement} stage
 * @param {() => void} redraw
 */
function keepingFocus(stage, redraw) {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== document.body) {
    lastFocus = focused.matches(":focus-visible") ? focused.dataset.id : undefined;
  }
  redraw();
  if (!lastFocus || document.activeElement !== document.body) return;
  const button = [...stage.querySelectorAll("button")].find(
    (each) => each.dataset.id === lastFocus,
  );
  button?.focus({ preventScroll: true });
}
