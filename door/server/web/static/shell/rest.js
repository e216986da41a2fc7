// Against a double tap, the control that has just sent a move rests for a moment, and looks it.
// So does whatever takes its place under the finger, unless it sends nothing, as chips and dice.

import { setUsable } from "./dom.js";

/** @import { Table } from "./table.js" */

const DOUBLE_TAP = 400; // milliseconds

/**
 * @param {Table} table
 * @returns {(button: HTMLElement, at: [number, number] | null) => void} to call as one is sent
 */
export function restAfterTaps(table) {
  /** @type {{button: HTMLElement, at: [number, number] | null, spared?: string} | null} */
  let rest = null;
  let timer = 0;

  function mark() {
    for (const button of document.querySelectorAll("[data-resting]")) {
      button.removeAttribute("data-resting");
      if (!button.closest("#prompt")) button.removeAttribute("aria-disabled");
    }
    if (!rest) return;
    const button = rest.at ? document.elementFromPoint(...rest.at)?.closest("button") : rest.button;
    const action = button?.dataset.action ?? button?.dataset.control;
    if (!button || action === undefined || action === rest.spared) return;
    button.toggleAttribute("data-resting", true);
    setUsable(button, false);
  }

  table.addEventListener("drawn", mark);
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
