// The socket to the hall, which notices a line that has gone quiet, and comes back by itself.

import { EDITION } from "./edition.js";

/** @import { Message } from "./types.js" */

// In milliseconds.
const FIRST_RETRY = 250;
const LONGEST_RETRY = 8000;
const QUIET = 3000; // before the page asks whether the hall is still there
const LATE = 2000; // before it says that a reply has not come
const PATIENCE = 8000; // after that, before it gives the socket up

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #isWanted = false;
  #retryAfter = FIRST_RETRY;
  /** Whichever comes next: a ping, giving up on a reply, or another try. */
  #timer = 0;
  /** @type {"" | "due" | "late"} */
  #reply = "";
  #handlers;

  /**
   * @param {object} handlers
   * @param {(message: Message) => void} handlers.heard
   * @param {() => void} handlers.late the socket may yet answer
   * @param {() => void} handlers.lost
   * @param {() => void} handlers.tryAgain must lead to `open`, `close` or `retryLater`
   */
  constructor(handlers) {
    this.#handlers = handlers;
    document.addEventListener("visibilitychange", () => this.#wake());
    window.addEventListener("online", () => this.#wake());
    window.addEventListener("offline", () => this.#isWanted && this.retryLater());
  }

  /** As soon as the page is looked at. */
  start() {
    this.close();
    this.#isWanted = true;
    this.#wake();
  }

  /** @param {Record<string, string>} query */
  open(query) {
    this.close();
    this.#isWanted = true;
    const search = new URLSearchParams({ edition: EDITION ?? "", ...query });
    const address = new URL(`play?${search}`, document.baseURI);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.retryLater();
    this.#socket = socket;
    this.#expectReply();
  }

  close() {
    [this.#isWanted, this.#reply] = [false, ""];
    clearTimeout(this.#timer);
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
    this.#next(() => this.#wake(), this.#retryAfter * (0.5 + Math.random()));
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
    this.#reply = "";
    this.#next(() => this.#wake(), QUIET);
    if (message.type === "page") this.#retryAfter = FIRST_RETRY;
    if (message.type === "are-you-there") this.send({ type: "ping", hidden: document.hidden });
    this.#handlers.heard(message);
  }

  /** A hidden page waits, or it would take the call over from wherever the player is now. */
  #wake() {
    if (!this.#isWanted || document.hidden) return;
    if (this.#socket) {
      // A socket that has died still looks open.
      this.send({ type: "ping" });
      this.#expectReply();
    } else {
      this.close();
      this.#handlers.tryAgain();
    }
  }

  #expectReply() {
    if (this.#reply === "late") this.#handlers.late();
    if (this.#reply) return;
    this.#reply = "due";
    this.#next(() => {
      this.#reply = "late";
      this.#handlers.late();
      this.#next(() => this.retryLater(), PATIENCE);
    }, LATE);
  }

  /**
   * @param {() => void} step
   * @param {number} after
   */
  #next(step, after) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, after);
  }
}
