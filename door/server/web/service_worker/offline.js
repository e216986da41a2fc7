// Stands at the address that was asked for, until the hall answers there.

const LONGEST_REST = 8000; // milliseconds
const PATIENCE = 10000;
let rest = 1000;
let timer = 0;

function sayWhy() {
  const why = /** @type {HTMLElement} */ (document.getElementById("why"));
  const words = navigator.onLine ? "The hall is not answering." : "You are offline.";
  if (why.textContent !== words) why.textContent = words;
}

function tryLater() {
  sayWhy();
  clearTimeout(timer);
  // Unevenly, so that a crowd does not come back all at once.
  timer = setTimeout(tryNow, rest * (0.5 + Math.random()));
  rest = Math.min(1.5 * rest, LONGEST_REST);
}

async function tryNow() {
  if (document.hidden) return;
  sayWhy();
  const signal = AbortSignal.timeout(PATIENCE);
  const asking = fetch(location.href, { method: "HEAD", redirect: "manual", signal });
  const response = await asking.catch(() => null);
  if (response && response.status < 500) location.reload();
  else tryLater();
}

window.addEventListener("online", tryNow);
window.addEventListener("offline", sayWhy);
document.addEventListener("visibilitychange", tryNow);
document.getElementById("again")?.addEventListener("click", () => location.reload());
navigator.serviceWorker.addEventListener("message", ({ data }) => location.assign(data.url));
tryLater();
