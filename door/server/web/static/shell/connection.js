// The socket to the hall, which comes back by itself.

import { EDITION } from "./edition.js";

/** @import { Message } from "./types.js" */

// In milliseconds.
const FIRST_RETRY = 250;
const LONGEST_RETRY = 8000;
const PATIENCE = 10000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #isWanted = false;
  #retryAfter = FIRST_RETRY;
  #retry = 0;
  #deadline = 0;
  #handlers;

  /**
   * @param {object} handlers
   * @param {(message: Message) => void} handlers.heard
   * @param {() => void} handlers.lost
   * @param {() => void} handlers.tryAgain must lead to `open`, `close` or `retryLater`
   */
  constructor(handlers) {
    this.#handlers = handlers;
    document.addEventListener("visibilitychange", () => this.#wake());
    window.addEventListener("online", () => this.#wake());
  }

  open() {
    this.close();
    this.#isWanted = true;
    const address = new URL(`play?edition=${EDITION}`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.retryLater();
    this.#socket = socket;
    this.#expectReply();
  }

  close() {
    this.#isWanted = false;
    clearTimeout(this.#retry);
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  retryLater() {
    this.close();
    this.#isWanted = true;
    this.#handlers.lost();
    // Unevenly, so that a crowd does not come back to a restarted server all at once.
    this.#retry = setTimeout(() => this.#wake(), this.#retryAfter * (0.5 + Math.random()));
    this.#retryAfter = Math.min(2 * this.#retryAfter, LONGEST_RETRY);
  }

  /**
   * Nothing is kept to send later: it would answer a question that the caller has not seen.
   * @param {object} message
   * @param {boolean} [isAwaited]
   */
  send(message, isAwaited = false) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (isAwaited) this.#expectReply();
  }

  /** @param {Message} message */
  #hear(message) {
    this.#stopExpecting();
    if (message.type === "page") this.#retryAfter = FIRST_RETRY;
    if (message.type === "are-you-there") this.send({ type: "ping", hidden: document.hidden });
    this.#handlers.heard(message);
  }

  /** A hidden page waits, or it would take the call over from wherever the player is now. */
  #wake() {
    if (!this.#isWanted || document.hidden) return;
    if (this.#socket) {
      // A socket that died while the phone slept still looks open.
      this.send({ type: "ping" });
      this.#expectReply();
    } else {
      this.close();
      this.#handlers.tryAgain();
    }
  }

  #expectReply() {
    this.#deadline ||= setTimeout(() => this.retryLater(), PATIENCE);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}
