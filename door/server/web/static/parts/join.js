// A table's code, its link, and a QR code that a tap enlarges.

import { shareLink } from "../shell/share.js";
import { html, svg } from "./dom.js";

const MARGIN = 4; // modules, which a scanner needs clear on every side

/** @param {{code: string, link: string, modules: string[]}} part */
export function drawJoinCode({ code, link, modules }) {
  const send = html("button.send-link", { type: "button" }, "Send the link");
  send.addEventListener("click", (event) => {
    event.stopPropagation(); // it is no move
    sendLink(send);
  });
  const spelled = () => html("code", { translate: "no" }, code);
  const toggle = { type: "button", popovertarget: "large-qr" };
  return html(
    "div.join-code",
    { role: "group", "aria-label": "Table code" },
    html("button.small-qr", { ...toggle, "aria-label": "Enlarge the QR code" }, drawQr(modules)),
    html("p.spelled", {}, html("small", {}, "Table code "), spelled()),
    send,
    html("p.link", { translate: "no" }, link),
    html(
      "div.large-qr",
      { id: "large-qr", popover: true },
      html("button", { ...toggle, "aria-label": "Close the QR code" }, drawQr(modules)),
      html("p", {}, "Scan it, or type /join ", spelled()),
    ),
  );
}

/**
 * Where the browser will neither share nor copy it, it is left selected.
 * @param {HTMLElement} button
 */
async function sendLink(button) {
  const link = /** @type {HTMLElement} */ (button.nextElementSibling);
  const isSent = await shareLink("Come and play dice.", link.textContent ?? "");
  if (!isSent) getSelection()?.selectAllChildren(link);
}

/** @param {string[]} modules rows, in which 1 is dark */
function drawQr(modules) {
  const side = modules.length + 2 * MARGIN;
  const runs = modules.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return svg(
    "svg.qr",
    { viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`, "aria-hidden": "true" },
    svg("path", { d: runs.join("") }),
  );
}
