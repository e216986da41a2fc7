// The front door: a guest's pass, signing in and signing up.

import { byId, setText } from "./dom.js";

/** @import { Session } from "./types.js" */

const NO_ANSWER = "The hall is not answering. Please try again in a moment.";
const PATIENCE = 20000; // milliseconds

/** @returns {Promise<Session | null>} null if the hall cannot be reached */
export async function readSession() {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch("session", { cache: "no-store", signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} address
 * @param {URLSearchParams} [body]
 * @returns {Promise<string>} why it was refused; empty if it was not
 */
export async function post(address, body) {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(address, { method: "POST", body, signal });
    return response.ok ? "" : ((await response.json()).error ?? NO_ANSWER);
  } catch {
    return NO_ANSWER;
  }
}

/** @param {() => Promise<string>} comeIn gives the reason if that fails */
export function takeForms(comeIn) {
  let isBusy = false;
  for (const form of byId("front").querySelectorAll("form")) {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
      setText(error, "");
      setText(error, (await submit(form)) || (await comeIn()));
      if (!error.textContent) form.reset();
      isBusy = false;
    });
    const other = form.querySelector("button[data-shows]");
    other?.addEventListener("click", () => {
      const shown = byId(other.getAttribute("data-shows") ?? "");
      [form.hidden, shown.hidden] = [true, false];
      shown.querySelector("input")?.focus();
    });
  }
}

/** @param {HTMLFormElement} form */
async function submit(form) {
  if (form.id === "as-guest" && (await readSession())?.guest) return "";
  const inputs = [...form.querySelectorAll("input")];
  const [password, again] = inputs.filter((input) => input.type === "password");
  if (again && again.value !== password.value) return "The two passwords are not the same.";
  const named = inputs.filter((input) => input.name).map(({ name, value }) => [name, value]);
  return post(form.action, new URLSearchParams(named));
}

/** @param {Session} session */
export function drawFront(session) {
  setText(byId("hall-name"), session.hall);
  byId("as-guest").hidden = !session.guests;
  [byId("sign-in").hidden, byId("sign-up").hidden] = [false, true];
}
