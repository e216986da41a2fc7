"""Chromium's side of Web Push. `pushManager` is stood in for, as the real one would call Google."""

import asyncio
import json

from tests.support.web.browser import PATIENCE
from tests.support.web.push_service import to_base64

_PUSH_MANAGER = """
const pushService = (wanted) => askDevice(document.baseURI, wanted);
const asSubscription = (held) => held && {
  endpoint: held.endpoint,
  options: { applicationServerKey: Uint8Array.from(held.key).buffer },
  toJSON: () => ({ keys: { p256dh: held.p256dh, auth: held.auth } }),
  unsubscribe: () => pushService("unsubscribe"),
};
if (window.PushManager) Object.assign(PushManager.prototype, {
  getSubscription: async () => asSubscription(await pushService("get")),
  subscribe: async ({ applicationServerKey: key }) => asSubscription(await pushService([...key])),
});
// The test's permission is given beforehand, and is let out only once the page asks for it.
const permission = Object.getOwnPropertyDescriptor(Notification, "permission").get;
Object.defineProperty(Notification, "permission", {
  get: () => (localStorage.asked ? permission() : "default"),
});
Notification.requestPermission = async () => {
  localStorage.asked = navigator.userActivation.isActive ? "on a tap" : "unbidden";
  return permission();
};
"""
# Chromium can lose a notification if it is asked for the list while that is being put up.
_WATCH_NEXT = """() => {
  self.isShown = false;
  registration.showNotification = async (...notice) => {
    delete registration.showNotification;
    await registration.showNotification(...notice);
    self.isShown = true;
  };
}"""
_SHOWN = """async () => (await registration.getNotifications())
    .map(({title, body, silent}) => ({title, body, silent}))"""
# A browser lets a worker raise a window only after a real tap, which no program can make.
_TAP = """async () => {
  const [done, [notification]] = [[], await registration.getNotifications()];
  WindowClient.prototype.focus = async function () { done.push(["focus", this.url]); };
  clients.openWindow = async (url) => { done.push(["open", url]); };
  const event = new NotificationEvent("notificationclick", { notification });
  await new Promise((resolve) => dispatchEvent(Object.assign(event, { waitUntil: resolve })));
  return done;
}"""


async def eventually(look):
    async with asyncio.timeout(PATIENCE):
        while not (found := await look()):
            await asyncio.sleep(0.05)
    return found


async def worker_of(page, root):
    """Once it is active."""
    script = f"{root}service-worker.js"

    async def find():
        return next((each for each in page.context.service_workers if each.url == script), None)

    worker = await eventually(find)
    await eventually(lambda: worker.evaluate("self.registration?.active?.state === 'activated'"))
    return worker


class Device:
    """A browser's subscription, at the stand-in, and its notifications from the hall at `root`."""

    def __init__(self, service, page, root):
        self.inbox = None
        self.is_reachable = True
        self._service, self._page, self._root = service, page, root
        self._key = []

    async def attach(self):
        """Before the hall's page is loaded."""
        await self._page.context.expose_function("askDevice", self._ask)
        await self._page.context.add_init_script(_PUSH_MANAGER)

    def subscribe_under(self, key):
        self._key, self.inbox = key, self._service.new_inbox(to_base64(bytes(key)))

    async def receive(self):
        """Hands the worker the next message that the stand-in decrypts. Returns all on show."""
        notice, registrations = await self.inbox.next(), {}
        cdp = await self._page.context.new_cdp_session(self._page.context.pages[-1])

        def note(update):
            registrations.update({each["scopeURL"]: each for each in update["registrations"]})

        async def find():
            return registrations.get(self._root)

        cdp.on("ServiceWorker.workerRegistrationUpdated", note)
        await cdp.send("ServiceWorker.enable")
        message = {
            "origin": "/".join(self._root.split("/")[:3]),
            "registrationId": (await eventually(find))["registrationId"],
            "data": json.dumps(notice),
        }
        worker = await worker_of(self._page, self._root)
        await worker.evaluate(_WATCH_NEXT)
        await cdp.send("ServiceWorker.deliverPushMessage", message)
        await eventually(lambda: worker.evaluate("self.isShown"))
        return await eventually(self.shown)

    async def shown(self):
        return await (await worker_of(self._page, self._root)).evaluate(_SHOWN)

    async def tap(self):
        """What the worker did about a window."""
        return await (await worker_of(self._page, self._root)).evaluate(_TAP)

    def _ask(self, root, wanted):
        if root != self._root:
            return None
        if wanted == "unsubscribe":
            self.inbox = None
        elif wanted != "get":
            assert self.is_reachable and self.inbox is None
            self.subscribe_under(wanted)
        return self.inbox and {**self.inbox.fields, "key": self._key}
