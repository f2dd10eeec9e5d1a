// What a tab carries from one connection to the next, across reloads too. The
// server keeps none of it, so it outlasts a restart and suits any node.

/** As many as the game lets a player read again. */
const chatKept = 100;

export class Memory {
  /** The character that this tab plays. It is in the tab's history, which needs no leave to store things. */
  character = String(history.state ?? "");
  /** Whom it watches, or "". */
  watching = "";
  /** @type {string[]} the latest lines of chat, each as the server encoded it */
  chat = [];

  constructor() {
    try {
      const kept = JSON.parse(sessionStorage.getItem("memory") ?? "{}");
      if (kept.character === this.character) Object.assign(this, kept);
    } catch {
      // A browser that refuses storage starts afresh.
    }
  }

  /** @param {string} character whose memories are not another's */
  play(character) {
    if (character === this.character) return;
    history.replaceState(character, "");
    Object.assign(this, { character, watching: "", chat: [] });
    this.#save();
  }

  /** @param {string} name */
  watch(name) {
    if (name === this.watching) return;
    this.watching = name;
    this.#save();
  }

  /** @param {object[]} lines */
  hear(lines) {
    this.chat = [...this.chat, ...lines.map((line) => JSON.stringify(line))].slice(-chatKept);
    this.#save();
  }

  #save() {
    try {
      sessionStorage.setItem("memory", JSON.stringify(this));
    } catch {
      // It then lasts until the page is reloaded.
    }
  }
}
