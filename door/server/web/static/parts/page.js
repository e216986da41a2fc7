// Draws a page's title and parts.

/**
 * @param {HTMLElement} stage
 * @param {any} page
 */
export function drawPage(stage, page) {
  const title = document.createElement("h1");
  title.textContent = page.title;
  stage.replaceChildren(title);
  for (const part of page.parts) {
    for (const words of part.part === "Message" ? [part.text] : part.say) {
      stage.appendChild(document.createElement("p")).textContent = words;
    }
  }
  for (const choice of page.prompt?.choices ?? []) {
    if (!choice.on) continue;
    const button = stage.appendChild(document.createElement("button"));
    button.dataset.keys = button.textContent = choice.key;
  }
}
