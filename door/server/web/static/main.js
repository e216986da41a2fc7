// The shell: which of the front door, the hall and the farewell is showing, and why.

import { currentAddress, showAddress, takeHistory } from "./shell/address.js";
import { Connection } from "./shell/connection.js";
import { byId, setText } from "./shell/dom.js";
import { EDITION, reloadFor } from "./shell/edition.js";
import { drawFront, emptyForms, post, readSession, takeForms } from "./shell/front.js";
import { forgetHolds } from "./shell/holds.js";
import { offerToInstall } from "./shell/install.js";
import { takeKeys } from "./shell/keyboard.js";
import { restoreLines, storeLines } from "./shell/line.js";
import * as notice from "./shell/notice.js";
import { field } from "./shell/prompt.js";
import { noteMember, offerPush } from "./shell/push.js";
import { allowSound, play } from "./shell/sound.js";
import { forgetSpeech, sayChanges, tell } from "./shell/speech.js";
import { nameHall, nameScreen, showTurns } from "./shell/tab.js";
import { Table } from "./shell/table.js";
import { takeTaps } from "./shell/taps.js";

/** @import { Message, Session, Shown } from "./shell/types.js" */

const NO_COOKIE = "This browser did not keep the hall's cookie. Allow it, and try again.";
const OUT_OF_DATE = "The hall has been upgraded. Reload this page to play on.";
const LOOK_AGAIN = 15000; // milliseconds

const connection = new Connection({ heard, late, lost, tryAgain: comeIn });
const table = new Table((message, isAwaited) => connection.send(message, isAwaited));
// Tells this hall's other tabs that the player has signed out.
const tabs = new BroadcastChannel(document.baseURI);
/** @type {string | null} Whose pages are being shown. */
let playerName = null;
/** The address that the socket was opened at. */
let askedFor = "";

/** @param {"front" | "hall" | "ended"} view */
function turnTo(view) {
  if (document.body.dataset.view !== view) notice.notify("");
  document.body.dataset.view = view;
  byId("front").hidden = view !== "front";
  byId("ended").hidden = view !== "ended";
  byId("hall").hidden = view === "front" || !byId("stage").hasChildNodes();
  byId("bar").hidden = view === "front";
  byId("prompt").hidden = byId("controls").hidden = view !== "hall";
}

/** @returns {Promise<string>} the reason, if the hall does not know this browser */
async function comeIn() {
  const session = await readSession();
  if (!session) {
    connection.retryLater();
    return "";
  }
  nameHall(session.hall);
  if (session.edition !== EDITION) {
    if (!reloadFor(session.edition)) end(OUT_OF_DATE);
    return "";
  }
  if (session.name === null) {
    showFront(session);
    return NO_COOKIE;
  }
  notePlayer(session.name);
  nameSignOut(session.guest);
  noteMember(session.guest ? null : session.name);
  restoreLines(session.name);
  showTurns(session.turns);
  askedFor = currentAddress();
  connection.open({ at: askedFor, root: document.baseURI, "in-doubt": notice.inDoubt() });
  return "";
}

/** @param {Session} session */
function showFront(session) {
  if (document.body.dataset.view === "front") return;
  connection.close();
  if (playerName !== null) wipe();
  forgetHolds();
  noteMember(null);
  restoreLines("");
  notice.doubt("");
  drawFront(session);
  turnTo("front");
  byId("hall-name").focus();
}

/** Whoever uses this browser next sees nothing of the last player's. */
function wipe() {
  table.clear();
  forgetSpeech();
  emptyForms();
  setText(byId("last-words"), "");
  byId("hall").hidden = true;
  byId("motto").hidden = false;
  document.getElementById("destination")?.remove();
  showTurns(0);
  nameScreen("");
}

/** @param {string} name */
function notePlayer(name) {
  if (playerName !== null && name !== playerName) wipe();
  playerName = name;
}

/** A tab with no call has no socket on which to hear of a turn, or that its sign-in has ended. */
async function checkSignIn() {
  const session = hasNoCall() && (await readSession());
  if (!session || !hasNoCall()) return;
  if (session.name === null) return showFront(session);
  notePlayer(session.name);
  showTurns(session.turns);
}

/** A hidden page whose line has dropped gets no other until it is looked at. */
function hasNoCall() {
  const { view } = document.body.dataset;
  return view === "ended" || (view === "hall" && document.hidden && !table.isOpen);
}

/** @param {Message} message */
function heard(message) {
  notice.sayLineIsUp();
  if (message.type === "page") showPage(message);
  else if (message.type === "turns") showTurns(message.count);
  else if (message.type === "receipt") notice.noteReceipt(message.arrived);
  else if (message.type === "tell") tell(message.line);
  else if (message.type === "sound") play(message.notes);
  else if (message.type === "signed-in") claimCookie(message);
  else if (message.type === "bye") hungUp(message);
}

/**
 * After signing up, or changing the password, at the hall's own prompts.
 * @param {{claim: string, name: string, guest: boolean}} signedIn
 */
async function claimCookie({ claim, name, guest }) {
  playerName = name;
  if (await post("claim", new URLSearchParams({ claim }))) return;
  nameSignOut(guest);
  noteMember(guest ? null : name);
}

/** @param {boolean | undefined} isGuest */
function nameSignOut(isGuest) {
  setText(byId("sign-out"), isGuest ? "Sign in" : "Sign out");
}

/** @param {{words: string, why: string, reconnect: boolean}} bye */
async function hungUp({ words, why, reconnect }) {
  if (reconnect || why === "out-of-date") return connection.retryLater();
  if (why === "replaced" || why === "signed-out") wipe();
  end(words);
  await checkSignIn();
  if (why === "signed-out" && !byId("front").hidden) notice.notify(words);
}

/** @param {Shown} message */
function showPage(message) {
  const { page } = message;
  turnTo("hall");
  byId("hall").hidden = false;
  // Back was pressed while the socket was opening.
  if (!table.isOpen && currentAddress() !== askedFor) table.go(currentAddress());
  table.show(message);
  // Only now, or it would name the last entry in the history.
  nameScreen(page.title);
  notice.tellReceipt();
  offerPush(page);
  sayChanges(page, document.activeElement !== field);
}

function late() {
  notice.sayLineIsDown(table.page !== null);
}

function lost() {
  table.close();
  late();
}

/** @param {string} address */
function go(address) {
  if (table.isOpen) table.go(address);
  else if (document.body.dataset.view === "ended") comeIn();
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
  wipe();
  const session = await readSession();
  // A guest who only looks at the front door can go back to their bankroll.
  if (session?.guest) return showFront(session);
  const refusal = await post("sign-out");
  if (refusal) return end(`You are still signed in. ${refusal}`);
  tabs.postMessage("signed out");
  await leave();
}

async function leave() {
  wipe();
  showAddress("");
  if (document.body.dataset.view === "front") return;
  end("You are signed out.");
  const session = await readSession();
  if (session?.name === null) showFront(session);
}

/** The browser may keep this page just as it is, and show it again to whoever presses Back. */
function putAway() {
  connection.close();
  storeLines(playerName);
  wipe();
  delete document.body.dataset.view;
  for (const id of ["front", "ended", "bar"]) byId(id).hidden = true;
}

takeForms(comeIn);
takeTaps(table);
takeKeys(table);
takeHistory(go);
offerToInstall();
byId("come-back").addEventListener("click", comeIn);
byId("sign-out").addEventListener("click", signOut);
document.addEventListener("click", allowSound);
document.addEventListener("keydown", allowSound);
tabs.addEventListener("message", leave);
window.addEventListener("pagehide", putAway);
window.addEventListener("pageshow", ({ persisted }) => persisted && connection.start());
document.addEventListener("visibilitychange", checkSignIn);
setInterval(checkSignIn, LOOK_AGAIN);
connection.start();
