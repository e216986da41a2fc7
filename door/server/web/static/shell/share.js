// Handing some lines and a link to the share sheet, or else to the clipboard.

import { linkTo } from "./address.js";
import { notifyBriefly } from "./notice.js";

/** @import { Share } from "./types.js" */

/** @param {Share} what */
export function share({ lines, address }) {
  return shareLink(lines.join("\n"), linkTo(address));
}

/**
 * A browser allows either only in answer to a tap or a key.
 * @param {string} text
 * @param {string} url
 * @returns {Promise<boolean>} false if it allows neither
 */
export async function shareLink(text, url) {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    // The caller has closed the sheet, or it is still open.
    if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return true;
  }
  const isCopied = await copy(`${text}\n${url}`);
  if (isCopied) notifyBriefly("Copied, with a link. Paste it anywhere.");
  return isCopied;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Without TLS there is only the older way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}
