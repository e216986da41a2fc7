// This browser's subscription to its push service, and the hall's copy of that.

import { post } from "./front.js";
import { registered } from "./service-worker.js";

const NO_SERVICE = "This browser could not reach its push service, so notifications are off.";
const PATIENCE = 20000; // milliseconds

/** @returns {Promise<string | null>} null if the hall sends none, or cannot be reached */
export async function readHallKey() {
  try {
    return (await (await fetch("push")).json()).key;
  } catch {
    return null;
  }
}

/**
 * @param {string} key the hall's
 * @returns {Promise<string>} why it failed; empty if it did not
 */
export async function subscribe(key) {
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const subscription = await Promise.race([subscriptionUnder(key).catch(() => null), tooLate]);
  if (!subscription) return NO_SERVICE;
  const { endpoint } = subscription;
  return post("push", new URLSearchParams({ endpoint, ...subscription.toJSON().keys }));
}

/** @param {string} key */
async function subscriptionUnder(key) {
  const digits = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(digits, (digit) => digit.charCodeAt(0));
  const manager = (await registered)?.pushManager;
  const old = await manager?.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (`${oldKey}` === `${applicationServerKey}`) return old;
  await old?.unsubscribe();
  return manager?.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Even what the push service already holds for it is then never shown. */
export async function unsubscribe() {
  await (await (await registered)?.pushManager.getSubscription())?.unsubscribe();
}

export async function closeNotifications() {
  for (const shown of (await (await registered)?.getNotifications()) ?? []) shown.close();
}
