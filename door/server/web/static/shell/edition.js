// Which of the hall's pages this is. One that was left open through an upgrade must be replaced.

export const EDITION = document.documentElement.dataset.edition;

/**
 * Only once, or a cache that kept giving the old page would have it reload for ever.
 * @param {string} edition the hall's
 */
export function reloadFor(edition) {
  if (history.state?.reloadedFor === edition) return false;
  history.replaceState({ ...history.state, reloadedFor: edition }, "");
  location.reload();
  return true;
}
