// Against a double tap, the control that has just sent a move rests for a moment, and looks it.
// So does whatever takes its place under the finger, unless it sends nothing, as chips and dice.

import { setUsable } from "./dom.js";

/** @import { Table } from "./table.js" */

/** @typedef {{button: HTMLElement, at: [number, number] | null, spared?: string}} Tap */

const DOUBLE_TAP = 400; // milliseconds

/**
 * @param {Table} table
 * @returns {(button: HTMLElement, at: [number, number] | null) => void} to call as one is sent
 */
export function restAfterTaps(table) {
  /** @type {Tap | null} */
  let rest = null;
  let timer = 0;
  /** @type {Tap | null} The tap that has just skipped an animation. */
  let skip = null;

  function mark() {
    for (const button of document.querySelectorAll("[data-resting]")) {
      button.removeAttribute("data-resting");
      if (!button.closest("#prompt")) button.removeAttribute("aria-disabled");
    }
    // A second tap to skip an animation must not call liar on a bid that has not been seen.
    const tap = rest ?? (table.page?.prompt?.entry === "bid" ? skip : null);
    if (!tap) return;
    const button = tap.at ? document.elementFromPoint(...tap.at)?.closest("button") : tap.button;
    const action = button?.dataset.action ?? button?.dataset.control;
    if (!button || action === undefined || action === tap.spared) return;
    button.toggleAttribute("data-resting", true);
    setUsable(button, false);
  }

  table.addEventListener("drawn", mark);
  document.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
    if (table.page?.prompt) return;
    /** @type {Tap} */
    const tap = { button: /** @type {HTMLElement} */ (target), at: [clientX, clientY] };
    skip = tap;
    setTimeout(() => {
      if (skip === tap) skip = null;
      if (table.page?.prompt?.entry === "bid") table.draw();
    }, DOUBLE_TAP);
  });
  return (button, at) => {
    // Away from a table, as at Next page, a second tap on the same thing is meant.
    const spared = table.page?.prompt?.table ? undefined : button.dataset.action;
    rest = { button, at, spared };
    clearTimeout(timer);
    timer = setTimeout(() => {
      rest = null;
      table.draw();
    }, DOUBLE_TAP);
    table.draw();
  };
}
