// The parts around every scene: who is playing, how things stand, and the latest news.

import { html, linked } from "./dom.js";
import { dollars, drawSpans } from "./spans.js";

/** @param {{title: string, border: number}} frame */
export function drawFrame({ title }) {
  return html("h1.title", {}, title);
}

/** @param {{name: string, bankroll: number | null, minutes: number | null}} status */
export function drawStatus({ name, bankroll, minutes }) {
  return html(
    "p.status",
    {},
    html(
      "span.who",
      {},
      html("bdi", {}, name),
      minutes !== null && html("span.dim", {}, ` ${minutes} min`),
    ),
    bankroll !== null &&
      html(
        "span.bankroll",
        {},
        html("span.pile"),
        html("span.unseen", {}, " Bankroll "),
        dollars(bankroll),
      ),
  );
}

/** @param {{spans: import("./types.js").Span[], outcome: string}} plaque */
export function drawPlaque({ spans, outcome }) {
  return html(outcome ? `p.outcome.${outcome}` : "p.plaque", {}, ...drawSpans(spans));
}

/** @param {{lines: string[], links: string[]}} banner */
export function drawBanner({ lines, links }) {
  const drawn = lines.map((line, index) =>
    html("p", {}, line, ...(links[index] ? [" ", ...linked(links[index], "See it")] : [])),
  );
  return html("div.banner", {}, ...drawn);
}

/** @param {{text: string, is_warning: boolean}} message */
export function drawMessage(message) {
  return html("p.message", { "data-warning": message.is_warning }, message.text);
}
