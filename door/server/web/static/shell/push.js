// Consent to notifications: the menu's switch, and the one offer of them.

import { byId } from "./dom.js";
import { post } from "./front.js";
import { notifyBriefly } from "./notice.js";
import { keep, kept } from "./storage.js";
import { closeNotifications, readHallKey, subscribe, unsubscribe } from "./subscription.js";

/** @import { Page } from "./types.js" */

const ON = "You will be told of your turn, a challenge or a cup card.";
const REFUSED = "This browser blocks the hall's notifications. Allow them in its site settings.";
const INSTALL_FIRST = "Notifications need the hall on your Home Screen: Share, Add to Home Screen.";
const CAN_PUSH = ["PushManager", "Notification"].every((each) => each in window) && isSecureContext;
const CAN_ONCE_INSTALLED = "standalone" in navigator && !navigator.standalone && isSecureContext;

const [toggle, offer] = [byId("push-switch"), byId("push-offer")];
/** @type {string | null} Who is signed in, unless that is a guest. */
let member = null;
/** @type {string | null} */
let hallKey = null;
let offeredAt = "";
let lastStep = Promise.resolve();

/**
 * It is one player's, and is forgotten when they are signed out.
 * @returns {{name?: string, isWanted?: boolean}} nothing until they have been asked
 */
function choice() {
  return kept("notifications", "localStorage") ?? {};
}

/** @param {boolean | null} isWanted null forgets it */
function choose(isWanted) {
  keep("notifications", isWanted === null ? null : { name: member, isWanted }, "localStorage");
  draw();
}

const isAllowed = () => CAN_PUSH && Notification.permission === "granted";
const isOn = () => isAllowed() && choice().isWanted === true;

function draw() {
  toggle.hidden = !(member !== null && hallKey && (CAN_PUSH || CAN_ONCE_INSTALLED));
  toggle.ariaChecked = String(isOn());
}

/**
 * One at a time, so that a quick off and on, or a change of player, ends as the last one asks.
 * @param {() => Promise<void>} step
 */
function inTurn(step) {
  lastStep = lastStep.then(step).catch(() => {});
}

/**
 * The hall drops a subscription with its sign-in, which a new password renews. So it is given again.
 * @param {string | null} name null for a guest, or nobody
 */
export function noteMember(name) {
  member = name;
  const isAnothers = choice().name !== name;
  if (isAnothers) {
    choose(null);
    offer.hidden = true;
  }
  inTurn(async () => {
    if (isAllowed() && isAnothers) await Promise.all([unsubscribe(), closeNotifications()]);
    if (name !== null && (CAN_PUSH || CAN_ONCE_INSTALLED)) hallKey = await readHallKey();
    draw();
    if (hallKey && isOn()) await subscribe(hallKey);
  });
  tidy();
}

/**
 * At their first table with another caller, and for as long as they stay there.
 * @param {Page} page
 */
export function offerPush({ prompt, address }) {
  if (address !== offeredAt) offer.hidden = true;
  const isPossible = CAN_PUSH && !toggle.hidden && Notification.permission !== "denied";
  if (prompt?.table !== "company" || !isPossible || choice().name !== undefined) return;
  choose(false);
  [offer.hidden, offeredAt] = [false, address];
}

async function turnOn() {
  offer.hidden = true;
  if (!CAN_PUSH) return notifyBriefly(INSTALL_FIRST);
  const [name, permission] = [member, await Notification.requestPermission()];
  if (permission === "denied") notifyBriefly(REFUSED);
  inTurn(async () => {
    if (permission !== "granted" || !hallKey || name !== member) return;
    const failure = await subscribe(hallKey);
    if (name !== member) return;
    choose(!failure);
    notifyBriefly(failure || ON);
  });
}

function turnOff() {
  choose(false);
  inTurn(async () => {
    await Promise.all([unsubscribe(), post("push")]);
  });
}

/** The hall itself shows what waits, to whoever is looking at it. */
function tidy() {
  draw();
  if (isAllowed() && !document.hidden) inTurn(closeNotifications);
}

toggle.addEventListener("click", () => (isOn() ? turnOff() : turnOn()));
byId("push-yes").addEventListener("click", turnOn);
byId("push-no").addEventListener("click", () => (offer.hidden = true));
document.addEventListener("visibilitychange", tidy);
