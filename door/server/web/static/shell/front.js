// The front door: a guest's pass, signing in, signing up, and a forgotten password.

import { currentAddress } from "./address.js";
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

/** @typedef {{form: HTMLFormElement, values: string[]}} Attempt */

/** @type {Attempt | null} */
let checking = null;
/** @type {Attempt | null} The latest that was made meanwhile. */
let next = null;

/** @param {() => Promise<string>} comeIn gives the reason if that fails */
export function takeForms(comeIn) {
  for (const form of forms()) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const attempt = { form, values: inputsOf(form).map((input) => input.value) };
      // An impatient second Enter is not a second guess.
      const isRepeat = checking?.form === form && `${checking.values}` === `${attempt.values}`;
      next = isRepeat ? null : attempt;
      if (!checking) checkEach(comeIn);
    });
    form.addEventListener("input", () => showError(form, ""));
    for (const link of form.querySelectorAll("button[data-shows]")) {
      link.addEventListener("click", () => turn(form, link.getAttribute("data-shows") ?? ""));
    }
  }
}

/**
 * To another form. The name goes along, and no secret stays behind.
 * @param {HTMLFormElement} from
 * @param {string} id
 */
function turn(from, id) {
  const to = /** @type {HTMLFormElement} */ (byId(id));
  const name = inputsOf(from)[0]?.value ?? "";
  emptyForms();
  [from.hidden, to.hidden] = [true, false];
  const [first, second] = inputsOf(to);
  if (first) first.value = name;
  (name ? second : first)?.focus();
}

/** @param {() => Promise<string>} comeIn */
async function checkEach(comeIn) {
  while (next) {
    [checking, next] = [next, null];
    const { form } = checking;
    showError(form, "");
    showBusy(form, true);
    const refusal = (await submit(checking)) || (await comeIn());
    showBusy(form, false);
    if (!refusal) emptyForms();
    else if (!next) showError(form, refusal);
  }
  checking = null;
}

/** @param {Attempt} attempt */
async function submit({ form, values }) {
  if (form.id === "as-guest" && !values[0] && (await readSession())?.guest) return "";
  // The one field with no name is the password again.
  const named = inputsOf(form).map((input, index) => [input.name, values[index] ?? ""]);
  const { "": again, ...fields } = Object.fromEntries(named);
  if (again !== undefined && again !== fields.password) return "The two passwords are not the same.";
  return post(form.action, new URLSearchParams(fields));
}

/**
 * @param {HTMLFormElement} form
 * @param {boolean} isBusy
 */
function showBusy(form, isBusy) {
  form.ariaBusy = String(isBusy);
  setText(/** @type {HTMLElement} */ (form.querySelector(".busy")), isBusy ? "One moment…" : "");
}

/**
 * @param {HTMLFormElement} form
 * @param {string} words
 */
function showError(form, words) {
  setText(/** @type {HTMLElement} */ (form.querySelector(".error")), words);
}

export function emptyForms() {
  next = null;
  for (const form of forms()) {
    form.reset();
    showError(form, "");
  }
}

/** @param {Session} session */
export function drawFront(session) {
  emptyForms();
  setText(byId("hall-name"), session.hall);
  byId("as-guest").hidden = !session.guests;
  // One who is on the way to a table is about to need it.
  byId("nickname").hidden = Boolean(session.guest) || !currentAddress().startsWith("join/");
  byId("afresh").hidden = !session.guest;
  [byId("to-sign-up").hidden, byId("no-sign-ups").hidden] = [!session.sign_ups, session.sign_ups];
  for (const id of ["sign-in", "sign-up", "recover"]) byId(id).hidden = id !== "sign-in";
}

function forms() {
  return byId("front").querySelectorAll("form");
}

/** @param {HTMLFormElement} form */
function inputsOf(form) {
  return [...form.querySelectorAll("input")];
}
