// The bar's buttons, and the one menu that holds whatever is seldom wanted.

import { controlButtons } from "./buttons.js";
import { byId, drawButtons } from "./dom.js";

/** @import { Page } from "./types.js" */

export const more = /** @type {HTMLDialogElement} */ (byId("more"));

/** @type {Record<string, string>} The row of each control that is not among the menu's first. */
const ROWS = { menu: "controls", help: "controls", quit: "more-leaving" };

/** @param {Page | null} page */
export function drawControls(page) {
  const buttons = page ? controlButtons(page) : [];
  for (const row of ["controls", "more-controls", "more-leaving"]) {
    const own = buttons.filter(({ control = "" }) => (ROWS[control] ?? "more-controls") === row);
    drawButtons(byId(row), own);
  }
  if (!page) more.close();
}

/** It is modal, so that the tap which puts it away cannot also make a move. */
export function takeMore() {
  const opener = byId("open-more");
  opener.addEventListener("click", () => {
    const { top, right } = opener.getBoundingClientRect();
    more.style.setProperty("--top", `${Math.max(top, 0)}px`);
    more.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
    more.showModal();
  });
  more.addEventListener("click", () => more.close(), { capture: true });
}
