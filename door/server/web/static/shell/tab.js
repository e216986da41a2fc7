// The tab's title and icon, which show when another caller is waiting.

import { byId } from "./dom.js";

let [hall, screen, turns] = [byId("hall-name").textContent ?? "", "", 0];

/** @param {string} name */
export function nameHall(name) {
  hall = name;
}

/** @param {string} title empty for none */
export function nameScreen(title) {
  screen = title === hall ? "" : title;
  draw();
}

/** @param {number} count the moves and the challenges that wait */
export function showTurns(count) {
  if (count === turns) return;
  turns = count;
  draw();
  byId("icon").setAttribute("href", turns ? "icons/your-turn.png" : "icons/tab.png");
  // On the icon of a hall that has been installed.
  navigator.setAppBadge?.(turns).catch(() => {});
}

function draw() {
  const waiting = turns > 1 ? `(${turns}) Your turn` : turns ? "● Your turn" : "";
  document.title = [waiting, screen, hall].filter(Boolean).join(" · ");
}
