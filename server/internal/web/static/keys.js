// The keyboard. The server reads what a terminal would send, so keys become that.

import { byTouch, element, hasSelection } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const named = {
  Enter: "\r", Tab: "\t", Backspace: "\x7f",
  Escape: "\x1b[27u", // a bare ESC would have to wait, in case more followed
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
  Home: "\x1b[H", End: "\x1b[F", Delete: "\x1b[3~", PageUp: "\x1b[5~", PageDown: "\x1b[6~",
};

/** @type {Record<string, string | undefined>} what those mean in a line of text with Ctrl, or with a Mac's Option */
const byWord = { ArrowLeft: "\x1b[1;5D", ArrowRight: "\x1b[1;5C", Backspace: "\x17", Delete: "\x1b[3;5~" };
/** @type {Record<string, string | undefined>} and with a Mac's Command */
const byLine = { ArrowLeft: named.Home, ArrowRight: named.End, Backspace: "\x15", Delete: "\x0b" };
const clearLine = `${named.End}${byLine.Backspace}`;

/** Sits in the field, because a phone reports no Backspace when there is nothing to delete. */
const padding = " ".repeat(64);
/** In UTF-16 units, which keeps a message within the server's limit. */
const longestText = 1000;
/** How long after asking for a text field keys are taken to be text, in ms. */
const fieldOpensWithin = 1000;

/** @param {string} key as a KeyboardEvent names it */
export function encode(key) {
  return named[key] ?? key;
}

/** @param {string} text */
function printable(text) {
  return text.slice(0, longestText).replace(/\p{Cc}/gu, " ");
}

/**
 * Returns the key that a press means on the map. A letter of another script is
 * the Latin one on the same key, and so is one that an input method has taken.
 * @param {KeyboardEvent} event
 */
function gameKey({ key, code }) {
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  const isCharacter = [...key].length === 1;
  if (place && (key === "Process" || isCharacter && key > "\u024f")) return place;
  return isCharacter ? key : undefined;
}

export class Keyboard {
  #field = element("field", HTMLTextAreaElement);
  #sent = padding; // the field's value, as far as the server knows
  #line = ""; // the game's own, as it last said
  #selected = false; // whether the field holds all of that line, selected
  #typing = false;
  #expectedUntil = 0;
  #send;
  #active;

  /**
   * @param {(input: string) => void} send
   * @param {() => boolean} active whether keys belong to the game
   */
  constructor(send, active) {
    this.#send = send;
    this.#active = active;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("paste", (event) => {
      event.preventDefault();
      const replaced = this.#selected ? clearLine : "";
      this.#reset();
      send(`${replaced}\x1b[200~${printable(event.clipboardData?.getData("text").trim() ?? "")}\x1b[201~`);
    });
    this.#field.addEventListener("input", (event) => this.#edit(event instanceof InputEvent && event.isComposing));
    this.#field.addEventListener("blur", () => this.#reset());
    for (const change of ["focus", "blur"]) {
      this.#field.addEventListener(change, () => document.body.classList.toggle("keyboard", change === "focus"));
    }
  }

  /**
   * Follows the game's text field. Only while there is one does an input method get the keys.
   * @param {boolean} typing
   * @param {string} line what is in it
   */
  follow(typing, line) {
    this.#line = line;
    if (this.#selected && line !== this.#field.value) this.#selectLine(); // keys were still on their way
    if (typing === this.#typing) return;
    this.#typing = typing;
    this.#expectedUntil = 0;
    if (!typing) this.#field.blur();
    else if (!byTouch()) this.focus();
  }

  /** Takes the typing. A phone shows its keyboard only if this is called during a tap. */
  focus() {
    if (document.activeElement === this.#field) return;
    this.#field.focus({ preventScroll: true });
    this.#reset();
  }

  #reset() {
    this.#field.value = this.#sent = padding;
    this.#markSelected(false);
  }

  /** Puts the game's line in the field and selects it, so that copying and cutting are the browser's own. */
  #selectLine() {
    this.focus();
    this.#field.value = this.#line;
    this.#field.select();
    this.#markSelected(true);
  }

  /** @param {boolean} selected */
  #markSelected(selected) {
    this.#selected = selected;
    this.#field.classList.toggle("selected", selected);
  }

  /** Whether keys are meant as text, even if the game has yet to open its field. */
  get #isText() {
    return this.#typing || performance.now() < this.#expectedUntil;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const inField = event.target === this.#field;
    if (!this.#active() || inField && (event.isComposing || event.keyCode === 229)) return;
    if (this.#isText && event.ctrlKey !== event.metaKey && !event.altKey && !event.shiftKey && gameKey(event)?.toLowerCase() === "a") {
      event.preventDefault();
      this.#selectLine();
      return;
    }
    const input = this.#meaning(event, inField);
    if (input === undefined) return;
    event.preventDefault();
    if (inField) this.#reset();
    else getSelection()?.removeAllRanges();
    if (!this.#typing && (input === "\r" || input === "/")) this.#expectedUntil = performance.now() + fieldOpensWithin;
    this.#send(input);
  }

  /**
   * Returns what to send for a key, or nothing if it is the browser's or the field's.
   * @param {KeyboardEvent} event
   * @param {boolean} inField
   */
  #meaning(event, inField) {
    const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
    if (shiftKey && key === "Tab") return undefined; // the way out of the page
    if (this.#isText && named[key]) return this.#editingKey(event);
    if (metaKey) return undefined;
    if (ctrlKey && !altKey) { // both together are AltGr
      return !this.#isText && !shiftKey && gameKey(event) === "c" && !hasSelection() ? "\x03" : undefined;
    }
    if (named[key]) return altKey ? undefined : named[key];
    if (inField) return undefined;
    if (altKey && !ctrlKey && /^[a-z\d]$/i.test(key)) return undefined;
    return this.#isText && [...key].length === 1 ? key : gameKey(event);
  }

  /**
   * Is #meaning for a named key in a line of text. The cursor that these move is the
   * game's: the field's own must stay at its end.
   * @param {KeyboardEvent} event
   */
  #editingKey({ key, ctrlKey, altKey, metaKey, shiftKey }) {
    if (this.#selected) {
      if (shiftKey && key === "Delete") return undefined; // which cuts
      if (key === "Backspace" || key === "Delete") return clearLine;
      if (key === "ArrowLeft" || key === "ArrowRight") return byLine[key];
    }
    if (!ctrlKey && !altKey && !metaKey) return named[key];
    if (key === "Tab" || key.startsWith("Page")) return undefined; // which change tabs
    return (metaKey ? byLine : byWord)[key] ?? named[key];
  }

  /**
   * Sends the keys that turn the old text into the new, which covers composing and autocorrection alike.
   * @param {boolean} composing whether an input method is at work, which a change to the field would break off
   */
  #edit(composing) {
    if (this.#selected) {
      this.#markSelected(false);
      this.#sent = "";
      this.#send(clearLine);
    }
    const was = [...this.#sent], is = [...this.#field.value];
    let same = 0;
    while (same < was.length && was[same] === is[same]) same++;
    const added = is.slice(same).join(""), line = added.replace(/\n$/, "");
    this.#sent = this.#field.value;
    this.#send("\x7f".repeat(Math.min(was.length - same, longestText)) + printable(line) + (line === added ? "" : "\r"));
    if (!composing && (line !== added || !this.#sent.startsWith(padding))) this.#reset();
  }
}
