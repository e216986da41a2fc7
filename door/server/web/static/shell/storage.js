// What a tab keeps through a reload. A browser that refuses cookies refuses this too.

/** @param {string} name */
export function kept(name) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null to forget it
 */
export function keep(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(keyOf(name));
    else sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It is only a convenience.
  }
}

/** @param {string} name Two halls may share a host. */
function keyOf(name) {
  return `${name} at ${document.baseURI}`;
}
