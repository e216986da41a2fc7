// What the page keeps through a reload. A browser that refuses cookies refuses this too.

/** @typedef {"sessionStorage" | "localStorage"} Where for this tab alone, or for the browser */

/**
 * @param {string} name
 * @param {Where} [where]
 */
export function kept(name, where = "sessionStorage") {
  try {
    return JSON.parse(window[where].getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null to forget it
 * @param {Where} [where]
 */
export function keep(name, value, where = "sessionStorage") {
  try {
    if (value === null) window[where].removeItem(keyOf(name));
    else window[where].setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It is only a convenience.
  }
}

/** @param {string} name Two halls may share a host. */
function keyOf(name) {
  return `${name} at ${document.baseURI}`;
}
