// The WebSocket to the server, which comes back by itself when it is lost.

import { Redial, socketAddress } from "./redial.js";

/**
 * @typedef {object} Farewell
 * @property {string} reason
 * @property {string} code opens the account again, or is ""
 * @property {boolean} passing whether to reconnect unasked
 * @property {string} [share] lines to paste, of the last run that ended
 */

/**
 * @typedef {object} Listener
 * @property {() => {query: Record<string, string>, messages: string[]}} opening what to say on connecting
 * @property {(lines: object[]) => void} chat copies of what was said, to hand back next time
 * @property {(frame: import("./display.js").Frame) => void} frame
 * @property {(farewell: Farewell) => void} down
 */

/** A link that has been quiet this long is asked for a sign of life, and gets as long again to give one. */
const quietLimit = 8000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Farewell | undefined} why the link is down, if the server said */
  #farewell;
  #redial = new Redial(() => this.connect());
  #timer = 0;
  #path;
  #listener;

  /**
   * @param {string} path of the socket
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Connects if the server answers, and else keeps trying. Reports which. */
  retry() {
    this.#hangUp();
    return this.#redial.now();
  }

  connect() {
    this.#hangUp();
    if (!this.#farewell?.passing) this.#farewell = undefined;
    const { query, messages } = this.#listener.opening();
    const socket = this.#socket = new WebSocket(socketAddress(`${this.#path}?${new URLSearchParams(query)}`));
    // Without the empty one, the server takes a newcomer who reads for a scanner.
    socket.onopen = () => [...messages, ""].forEach((message) => socket.send(message));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(event.reason);
    this.#watch();
  }

  /**
   * Sends what a terminal would, and reports whether it went. While the link is
   * down it is dropped, since a step that arrived late could be a fatal one.
   * @param {string} input
   */
  send(input) {
    if (!this.isOpen) return false;
    this.#socket?.send(input);
    return true;
  }

  /** @param {import("./display.js").Frame & {farewell?: Farewell, chat?: object[]}} message */
  #receive(message) {
    this.#watch();
    if (message.farewell) {
      this.#farewell = message.farewell; // shown at the close, which follows
      return;
    }
    if (message.chat) this.#listener.chat(message.chat);
    if (message.size) this.#farewell = undefined;
    if (message.controls?.name || message.controls?.buttons.length) this.#redial.succeeded();
    this.#listener.frame(message);
  }

  #watch() {
    this.#after(quietLimit, () => {
      this.send("");
      this.#after(quietLimit, () => this.#lose(""));
    });
  }

  /** @param {string} reason from the close frame */
  #lose(reason) {
    this.#hangUp();
    const sentence = reason && `${reason[0].toUpperCase()}${reason.slice(1)}.`;
    const farewell = this.#farewell ?? { reason: sentence || "The link to the server is down.", code: "", passing: true };
    this.#listener.down(farewell);
    if (farewell.passing) this.#redial.later();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
  }

  /**
   * @param {number} delay
   * @param {() => void} act takes the place of whatever was to come
   */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
