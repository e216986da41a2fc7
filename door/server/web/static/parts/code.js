// A code to be kept, with a button that copies it.

import { html } from "./dom.js";

/** @param {{title: string, code: string, advice: string}} part */
export function drawCode({ title, code, advice }) {
  const button = html("button", { type: "button" }, "Copy");
  button.addEventListener("click", (event) => {
    event.stopPropagation(); // it is no move
    copy(button);
  });
  const line = html("p", {}, html("code", { translate: "no" }, code), button);
  return html("div.code", { role: "note" }, html("h2", {}, title), line, html("p", {}, advice));
}

/**
 * Without TLS there is no clipboard to write to, but what is selected can still be copied.
 * @param {HTMLElement} button
 */
async function copy(button) {
  const code = /** @type {HTMLElement} */ (button.previousElementSibling);
  getSelection()?.selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
}
