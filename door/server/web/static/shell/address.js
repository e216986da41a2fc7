// The address bar and the history, which follow the screen that the hall is showing.

/** The hall's own, which may be under a proxy's path. */
const ROOT = new URL(document.baseURI);
// It was written relative to the address that the page was loaded at.
document.querySelector("base")?.setAttribute("href", ROOT.href);

/** That of the screen on show; null while the hall has yet to answer a change of address. */
let shown = /** @type {string | null} */ (null);
let isRewinding = false;

/** As the hall writes it: relative to its root, and not percent-encoded. */
export function currentAddress() {
  const address = location.pathname.slice(ROOT.pathname.length) + location.hash;
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** @param {string} address */
export function linkTo(address) {
  return new URL(`./${address}`, ROOT).href;
}

/** @param {(address: string) => void} go asks the hall for that screen */
export function takeHistory(go) {
  window.addEventListener("popstate", () => {
    const wasRewinding = isRewinding;
    isRewinding = false;
    if (wasRewinding && shown !== null) return showAddress(shown);
    expectAnswer();
    go(currentAddress());
  });
  /** @param {string} address */
  function follow(address) {
    if (address !== currentAddress()) push(address);
    expectAnswer();
    go(address);
  }
  window.addEventListener("go", (event) => follow(/** @type {CustomEvent} */ (event).detail));
  document.addEventListener("click", (event) => {
    const address = /** @type {Element} */ (event.target).closest("a")?.dataset.address;
    // With any of these keys, the caller wants the browser's own way, such as a new tab.
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    follow(address);
  });
}

/** Wherever the hall next says that the caller is, that is what this entry stands for. */
export function expectAnswer() {
  shown = null;
}

/** @param {string} address */
export function showAddress(address) {
  const [isAnswer, current] = [shown === null, currentAddress()];
  shown = address;
  if (isRewinding || address === current) return;
  if (isAnswer) {
    history.replaceState(history.state, "", linkTo(address));
  } else if (history.state?.from === address && isWithin(current, address)) {
    // Closing a page on top is going back, or each look at the help would cost two more Backs.
    isRewinding = true;
    history.back();
  } else {
    push(address);
  }
}

/** @param {string} address */
function push(address) {
  history.pushState({ from: currentAddress() }, "", linkTo(address));
}

/**
 * @param {string} inner
 * @param {string} outer
 */
function isWithin(inner, outer) {
  return inner.startsWith(`${outer}#`) || inner.startsWith(`${outer}/`);
}
