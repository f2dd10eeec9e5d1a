// The WebSocket to the server, which comes back by itself when it is lost.

/**
 * @typedef {object} Farewell
 * @property {string} reason
 * @property {string} code opens the account again, or is ""
 * @property {boolean} passing whether to reconnect unasked
 */

/**
 * @typedef {object} Listener
 * @property {() => Record<string, string>} query what to ask for on connecting
 * @property {(frame: import("./display.js").Frame) => void} frame
 * @property {(farewell: Farewell) => void} down
 */

const firstPause = 500, longestPause = 10_000; // between attempts, in ms
/** A link that has been quiet this long is asked for a sign of life, and gets as long again to give one. */
const quietLimit = 8000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Farewell | undefined} why the link is down, if the server said */
  #farewell;
  #failures = 0;
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => {
      if (!this.#socket && this.#farewell?.passing !== false) this.connect();
    });
  }

  connect() {
    this.#hangUp();
    if (!this.#farewell?.passing) this.#farewell = undefined;
    const url = new URL(`/screen?${new URLSearchParams(this.#listener.query())}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(url);
    socket.onopen = () => socket.send(""); // or the server takes a newcomer who reads for a scanner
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
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(input);
    return true;
  }

  /** @param {import("./display.js").Frame & {farewell?: Farewell}} message */
  #receive(message) {
    this.#watch();
    if (message.farewell) {
      this.#farewell = message.farewell; // shown at the close, which follows
      return;
    }
    if (message.size) this.#farewell = undefined;
    if (message.controls?.name || message.controls?.buttons.length) this.#failures = 0;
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
    if (farewell.passing) {
      // At random, so that a crowd does not come back all at once.
      const pause = Math.min(firstPause * 2 ** this.#failures++, longestPause);
      this.#after(pause * (1 + Math.random()) / 2, () => this.connect());
    }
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
