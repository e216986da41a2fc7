// It keeps no cache: whatever the hall answers goes to the page as it is.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const HALL_IS_DOWN = [502, 503, 504]; // a proxy's statuses

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // Where a browser takes such rules, no request has to wait for the worker to start.
  event.waitUntil(addRoutes(event).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode === "navigate" && method === "GET" && isPage(url)) {
    event.respondWith(pageOrOfflinePage(event.request));
  }
});

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

/** @param {ExtendableEvent} event */
async function addRoutes(event) {
  const pages = ["./", ...HALL.addresses.map((word) => `./${word}{/*}?`)].map((urlPattern) => ({
    condition: { urlPattern, requestMode: "navigate" },
    source: "race-network-and-fetch-handler",
  }));
  await event.addRoutes([...pages, { condition: { urlPattern: "/*" }, source: "network" }]);
}

/**
 * The scope may hold more than this hall's page: its scores, or another hall under a longer path.
 * @param {string} url
 */
function isPage(url) {
  const [word] = url.slice(ROOT.length).split(/[/?#]/);
  return url.startsWith(ROOT) && (!word || HALL.addresses.includes(word));
}

/** @param {Request} request */
async function pageOrOfflinePage(request) {
  const response = await fetch(request).catch(() => null);
  if (response && !HALL_IS_DOWN.includes(response.status)) return response;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": HALL.offlinePolicy,
    // As the hall's page has. Otherwise Chromium keeps this one, and a later reload brings it back.
    "Cross-Origin-Opener-Policy": "same-origin",
  };
  return new Response(HALL.offlinePage, { headers });
}

/** @param {Notice} notice */
function notify({ title, body, address, is_quiet }) {
  return worker.registration.showNotification(`${title} · ${HALL.name}`, {
    body,
    icon: `${ROOT}icons/192.png`,
    data: address,
    tag: ROOT + address, // so that it takes the place of that table's last
    renotify: true,
    silent: is_quiet,
  });
}

/** @param {string} address */
async function goTo(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => isPage(url)); // they come with the last in view first
  if (!tab) return worker.clients.openWindow(ROOT + address);
  tab.postMessage({ go: address, url: ROOT + address });
  return tab.focus();
}

/**
 * Its push service has ended the subscription, and the next visit may be a long way off.
 * @param {PushSubscriptionChangeEvent} event
 */
async function renew({ oldSubscription, newSubscription }) {
  const { pushManager } = worker.registration;
  const renewed =
    newSubscription ?? (oldSubscription && (await pushManager.subscribe(oldSubscription.options)));
  if (!renewed) return;
  const body = new URLSearchParams({ endpoint: renewed.endpoint, ...renewed.toJSON().keys });
  await fetch(`${ROOT}push`, { method: "POST", body });
}
