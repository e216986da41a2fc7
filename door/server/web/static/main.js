import { drawPage } from "./parts/page.js";

const stage = document.getElementById("stage");
const prompt = document.getElementById("prompt");
const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
let turn = 0;

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type !== "page") return;
  turn = message.turn;
  drawPage(stage, message.page);
  const label = document.createElement("p");
  label.id = "question";
  label.textContent = message.page.prompt?.label ?? "";
  prompt.replaceChildren(label);
  for (const choice of message.page.prompt?.choices ?? []) {
    if (!choice.does || choice.on || choice.how === "note") continue;
    const button = document.createElement("button");
    button.dataset.keys = choice.how === "word" ? `${choice.key}\r` : choice.key;
    button.textContent = choice.does;
    prompt.append(button);
  }
};

document.addEventListener("click", ({ target }) => {
  const keys = target.closest("[data-keys]")?.dataset.keys;
  if (keys) socket.send(JSON.stringify({ type: "keys", turn, keys }));
});

document.addEventListener("keydown", ({ key }) => {
  const keys = { Enter: "\r", Backspace: "\b", Escape: "\x1b" }[key] ?? key;
  if (keys.length === 1) socket.send(JSON.stringify({ type: "keys", keys }));
});
