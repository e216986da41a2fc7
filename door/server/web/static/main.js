// The shell: which of the front door, the hall and the farewell is showing, and why.

import { Connection } from "./shell/connection.js";
import { byId, setText } from "./shell/dom.js";
import { drawFront, post, readSession, takeForms } from "./shell/front.js";
import { takeKeys } from "./shell/keyboard.js";
import { field } from "./shell/prompt.js";
import { allowSound, play } from "./shell/sound.js";
import { forgetSpeech, sayChanges, tell } from "./shell/speech.js";
import { Table } from "./shell/table.js";
import { takeTaps } from "./shell/taps.js";

/** @import { Message, Page, Session } from "./shell/types.js" */

const RECONNECTING = "Reconnecting… Every move is saved.";
const NO_COOKIE = "This browser did not keep the hall's cookie. Allow it, and try again.";

const connection = new Connection({ heard, lost, tryAgain: comeIn });
const table = new Table((message) => connection.send(message));
let hallName = document.title;

/** @param {"front" | "hall" | "ended"} view */
function turnTo(view) {
  document.body.dataset.view = view;
  byId("front").hidden = view !== "front";
  byId("ended").hidden = view !== "ended";
  byId("hall").hidden = view === "front" || !byId("stage").hasChildNodes();
  byId("bar").hidden = view === "front";
  byId("prompt").hidden = byId("controls").hidden = view !== "hall";
  setText(byId("notice"), "");
}

/** @returns {Promise<string>} the reason, if the hall does not know this browser */
async function comeIn() {
  const session = await readSession();
  if (!session) {
    connection.retryLater();
    return "";
  }
  hallName = session.hall;
  if (session.name === null) {
    showFront(session);
    return NO_COOKIE;
  }
  nameSignOut(session.guest);
  connection.open();
  return "";
}

/** @param {Session} session */
function showFront(session) {
  if (document.body.dataset.view === "front") return;
  // Whoever uses this browser next sees nothing of the last player's.
  byId("stage").replaceChildren();
  forgetSpeech();
  field.value = "";
  document.title = hallName;
  drawFront(session);
  turnTo("front");
  byId("hall-name").focus();
}

/** @param {Message} message */
function heard(message) {
  if (message.type === "page") showPage(message.page, message.turn);
  else if (message.type === "typed") table.retype(message.typed);
  else if (message.type === "tell") tell(message.line);
  else if (message.type === "sound") play(message.notes);
  else if (message.type === "signed-in") claimCookie(message.claim, message.guest);
  else if (message.type === "bye") hungUp(message);
}

/**
 * After signing up, or changing the password, at the hall's own prompts.
 * @param {string} claim
 * @param {boolean} isGuest
 */
async function claimCookie(claim, isGuest) {
  if (!(await post("claim", new URLSearchParams({ claim })))) nameSignOut(isGuest);
}

/** @param {boolean | undefined} isGuest */
function nameSignOut(isGuest) {
  setText(byId("sign-out"), isGuest ? "Sign in" : "Sign out");
}

/** @param {{words: string, reconnect: boolean}} bye */
function hungUp({ words, reconnect }) {
  if (reconnect) connection.retryLater();
  else end(words);
}

/**
 * @param {Page} page
 * @param {number} turn
 */
function showPage(page, turn) {
  turnTo("hall");
  byId("hall").hidden = false;
  document.title = page.title === hallName ? hallName : `${page.title} · ${hallName}`;
  table.show(page, turn);
  sayChanges(page, document.activeElement !== field);
}

function lost() {
  table.close();
  setText(byId("notice"), RECONNECTING);
}

/** @param {string} words */
function end(words) {
  connection.close();
  table.close();
  setText(byId("last-words"), words || "The tables will be waiting.");
  turnTo("ended");
  byId("ended").focus();
}

async function signOut() {
  // First, so that the hall's ending of the call is not taken for a dropped line.
  connection.close();
  table.close();
  const session = await readSession();
  // A guest who only looks at the front door can go back to their bankroll.
  if (session?.guest) return showFront(session);
  const refusal = await post("sign-out");
  if (refusal) end(`You are still signed in. ${refusal}`);
  else await comeIn();
}

takeForms(comeIn);
takeTaps(table);
takeKeys(table);
byId("come-back").addEventListener("click", comeIn);
byId("sign-out").addEventListener("click", signOut);
document.addEventListener("click", allowSound);
document.addEventListener("keydown", allowSound);
comeIn();
