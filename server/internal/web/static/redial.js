// When to open a WebSocket again after one was lost. Both pages use it.

const firstPause = 500, longestPause = 10_000; // between attempts, in ms
/** How long the server has to answer, in ms. */
const answerWithin = 8000;

/**
 * Firefox holds each new WebSocket back, for up to a minute, once some have
 * failed. So the server is asked over HTTP, and a socket is opened only when it answers.
 */
export class Redial {
  #failures = 0;
  #timer = 0;
  /** @type {AbortController | undefined} the question that is on its way */
  #asking;
  #waiting = false;
  #open;

  /** @param {() => void} open opens the socket */
  constructor(open) {
    this.#open = open;
    const hurry = () => this.#waiting && !document.hidden && this.now();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry); // a hidden tab's timers are slowed
  }

  /** Tries at once, and keeps trying. Reports whether the server answered this time. */
  async now() {
    this.#stop();
    this.#waiting = true;
    const asking = this.#asking = new AbortController();
    this.#timer = setTimeout(() => asking.abort(), answerWithin);
    const answered = await fetch("/", { method: "HEAD", cache: "no-store", signal: asking.signal })
      .then((response) => response.ok, () => false); // a proxy answers for a server that is down, but not with success
    if (asking !== this.#asking) return false;
    if (answered) {
      this.#stop();
      this.#open();
    } else {
      this.later();
    }
    return answered;
  }

  /** Tries after a pause, which grows with each failure. */
  later() {
    this.#stop();
    this.#waiting = true;
    const pause = Math.min(firstPause * 2 ** this.#failures++, longestPause);
    // At random, so that a crowd does not come back all at once.
    this.#timer = setTimeout(() => this.now(), pause * (1 + Math.random()) / 2);
  }

  /** Says that the link works, so that the next pause is short again. */
  succeeded() {
    this.#failures = 0;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    this.#asking = undefined;
    this.#waiting = false;
  }
}

/** @param {string} path on the server that the page came from */
export function socketAddress(path) {
  return location.origin.replace("http", "ws") + path;
}
