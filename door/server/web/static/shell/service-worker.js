// Starting the hall's service worker, and going where its notifications lead.

/** @type {Promise<ServiceWorkerRegistration | null>} null where there can be none, as over HTTP */
export const registered = register().catch(() => null);

async function register() {
  navigator.serviceWorker.onmessage = ({ data }) => {
    window.dispatchEvent(new CustomEvent("go", { detail: data.go }));
  };
  // Not `ready`, which may give that of another hall, whose scope holds this one's.
  const script = new URL("service-worker.js", document.baseURI);
  const registration = await navigator.serviceWorker.register(script);
  while (!registration.active) {
    const coming = registration.installing ?? registration.waiting;
    if (!coming) return null;
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}
