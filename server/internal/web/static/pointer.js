// The mouse, and taps on the screen itself.

import { contains } from "./display.js";
import { element, hasSelection } from "./dom.js";

/** How far a wheel turns for one line, in CSS pixels. */
const wheelStep = 50;

export class Pointer {
  #hover = element("hover", HTMLElement);
  /** @type {[number, number] | undefined} the cell under the mouse */
  #at;
  #display;

  /**
   * @param {import("./display.js").Display} display
   * @param {Pick<import("./keys.js").Keyboard, "focus">} keyboard
   * @param {(input: string) => void} send
   */
  constructor(display, keyboard, send) {
    this.#display = display;
    const { screen } = display;
    screen.addEventListener("pointermove", (event) => {
      this.#at = event.pointerType === "mouse" ? display.cellAt(event) : undefined;
      this.refresh();
    });
    screen.addEventListener("pointerleave", () => {
      this.#at = undefined;
      this.refresh();
    });
    // Not the click event, which never comes if the row is redrawn under the button.
    // A press on plain text may be the start of a selection, so it waits for the release.
    const click = (/** @type {[number, number]} */ [x, y]) => send(`\x1b[<0;${x + 1};${y + 1}M`);
    let undecided = false;
    screen.addEventListener("mousedown", (event) => {
      const at = display.cellAt(event), plain = event.button === 0 && !event.shiftKey;
      undecided = plain && !this.#targetAt(...at);
      if (!plain || undecided) return;
      event.preventDefault();
      if (hasSelection()) getSelection()?.removeAllRanges();
      click(at);
    });
    screen.addEventListener("mouseup", (event) => {
      if (undecided && !hasSelection()) {
        if (display.controls.typing) keyboard.focus();
        else click(display.cellAt(event));
      }
      undecided = false;
    });

    let turned = 0;
    screen.addEventListener("wheel", (event) => {
      const { walk, name } = display.controls;
      if (walk || !name || event.ctrlKey) return; // there it means nothing, or is a zoom
      turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * wheelStep;
      if (Math.abs(turned) < wheelStep) return;
      send(`\x1b[<${turned < 0 ? 64 : 65};1;1M`);
      turned = 0;
    }, { passive: true });
  }

  /**
   * Returns the button or the tile that a click on a cell would go to.
   * @param {number} x
   * @param {number} y
   * @returns {{rect: import("./display.js").Rect, isTile: boolean} | undefined}
   */
  #targetAt(x, y) {
    const { buttons, map, tile, walk } = this.#display.controls;
    const rect = buttons.find((button) => contains(button, x, y));
    if (rect) return { rect, isTile: false };
    if (walk && contains(map, x, y)) return { rect: [x - (x - map[0]) % tile, y, tile, 1], isTile: true };
    return undefined;
  }

  /** Marks what is under the mouse, which a new frame may have changed. */
  refresh() {
    const target = this.#at && this.#targetAt(...this.#at);
    this.#hover.hidden = !target;
    this.#display.screen.classList.toggle("pointing", Boolean(target));
    if (target) {
      this.#hover.classList.toggle("tile", target.isTile);
      this.#display.place(this.#hover, target.rect);
    }
  }
}
