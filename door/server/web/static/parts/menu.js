// The main hall: the one thing to do next, a room of small tables, and doors.

import { drawDie } from "./die.js";
import { html } from "./dom.js";
import { keyAttributes, keyCap } from "./keys.js";

/** @typedef {import("./types.js").Page} Page */
/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} title
 * @property {number} felt
 * @property {string} note
 * @property {boolean} waiting
 * @property {number[]} emblem
 * @property {string} company
 */
/**
 * @typedef {object} Room
 * @property {string} key
 * @property {string} title
 * @property {string} full_title
 * @property {string} note
 * @property {boolean} waiting
 * @property {string} heading
 */

/**
 * All of it can be pressed, but its button does not take the name of a game's.
 * @param {{key: string, reason: string, title: string, sentence: string, action: string,
 *   emblem: number[]}} spotlight
 * @param {Page} page
 */
export function drawSpotlight({ key, reason, title, sentence, action, emblem }, page) {
  const attributes = {
    ...keyAttributes(page, "menu", key),
    "data-id": "spotlight",
    "aria-describedby": "spotlight",
  };
  return html(
    "section.spotlight",
    { "aria-label": reason, "data-felt": 2 },
    html("span.emblem", { "aria-hidden": "true" }, ...emblem.slice(-2).map(drawDie)),
    html(
      "div",
      { id: "spotlight" },
      html("p.occasion", {}, reason),
      html("h2", {}, title),
      html("p", {}, sentence),
    ),
    html("button", attributes, action[0].toUpperCase() + action.slice(1), keyCap(key)),
  );
}

/**
 * @param {{key: string, line: string}} callout
 * @param {Page} page
 */
export function drawCallout({ key, line }, page) {
  return html("button.callout", keyAttributes(page, "menu", key), line, keyCap(key));
}

/**
 * @param {{entries: Entry[], heading: string}} menu
 * @param {Page} page
 */
export function drawMenu({ entries, heading }, page) {
  const tables = entries.map((entry) =>
    html(
      "button.game",
      {
        ...keyAttributes(page, "menu", entry.key),
        "data-felt": entry.felt,
        "data-waiting": entry.waiting,
      },
      keyCap(entry.key),
      html("span.emblem", {}, ...entry.emblem.map(drawDie)),
      html("span.title", {}, entry.title),
      " ",
      html(entry.company ? "span.note.good" : "span.note", {}, entry.company || entry.note),
    ),
  );
  const title = heading && html("h2", {}, heading);
  return html("nav.menu", { "aria-label": "Games" }, title, ...tables);
}

/**
 * @param {{rooms: Room[]}} doors
 * @param {Page} page
 */
export function drawDoors({ rooms }, page) {
  const columns = [...new Set(rooms.map((room) => room.heading))].map((heading) => {
    const under = rooms.filter((room) => room.heading === heading);
    return html("div", {}, html("h2", {}, heading), ...under.map((room) => drawDoor(room, page)));
  });
  return html("nav.doors", { "aria-label": "Rooms" }, ...columns);
}

/**
 * @param {Room} room
 * @param {Page} page
 */
function drawDoor(room, page) {
  return html(
    "button.door",
    { ...keyAttributes(page, "menu", room.key), "data-waiting": room.waiting },
    keyCap(room.key),
    html("span.title", {}, room.full_title || room.title),
    " ",
    html("span.note", {}, room.note),
  );
}
