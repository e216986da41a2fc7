// A way to install the hall, wherever the browser says that it can be.

import { byId } from "./dom.js";

export function offerToInstall() {
  const button = byId("install");
  window.addEventListener("beforeinstallprompt", (offer) => {
    // Or the browser's own banner would come up under the thumb, in the middle of a round.
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & {prompt: () => void}} */ (offer).prompt();
    };
  });
}
