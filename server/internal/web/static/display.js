// The picture. Characters are real text, which can be selected and is sharp at
// any zoom. Backgrounds, lines and bars are on a canvas under it.

import { byTouch, element } from "./dom.js";
import { fit } from "./fit.js";
import { drawShape, isShape } from "./shapes.js";
import { lookOf } from "./style.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */

/**
 * @typedef {object} Controls
 * @property {Rect[]} buttons
 * @property {Rect} map where the floor is drawn
 * @property {number} tile how many columns a tile of it takes
 * @property {boolean} walk whether a click on it walks
 * @property {boolean} typing whether keys go to a text field
 * @property {string} name of the character, or "" on the first screen
 * @property {string} [watching] the name of the character being watched
 * @property {string} [line] what is in the text field
 * @property {string[]} abilities
 * @property {{name: string, count: number}[]} [quick] what is in each quick slot, unless all are empty
 * @property {boolean} [inParty]
 * @property {boolean} [delving]
 * @property {boolean} [runOver]
 * @property {boolean} [nested] whether Esc leads back to another page
 * @property {{bag: string, quests: string, delve: string, potion: string}} [labels] of buttons, if the pack has words of its own
 */

/**
 * What has changed. A run has a code point for each cell, unless it has a width.
 * @typedef {object} Frame
 * @property {[columns: number, rows: number]} [size]
 * @property {[x: number, y: number, style: number, text: string, width?: number][]} [cells]
 * @property {Controls} [controls]
 * @property {string} [copy] text for the clipboard
 * @property {{name: string, text: string}} [download] a file to save
 * @property {boolean} [bell] whether to ring
 */

/** @typedef {{text: string, style: number}} Cell its text is "" if the last one spills into it */

/** @type {Cell} */
const blank = { text: " ", style: 0 };

/**
 * @param {Rect} rect
 * @param {number} x
 * @param {number} y
 */
export function contains([left, top, width, height], x, y) {
  return x >= left && x < left + width && y >= top && y < top + height;
}

export class Display {
  /** @type {Controls} */
  controls = { buttons: [], map: [0, 0, 0, 0], tile: 1, walk: false, typing: false, name: "", abilities: [] };
  fit = fit(0, 0, 1, false);
  window = element("window", HTMLElement);
  screen = element("screen", HTMLElement);

  #text = element("rows", HTMLElement);
  #canvas = element("backdrop", HTMLCanvasElement);
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  /** @type {Cell[][]} */
  #cells = [];
  /** @type {Set<number>} the rows that have yet to be drawn */
  #stale = new Set();
  /** @type {WeakMap<Element, string>} what each span shows, and where */
  #shown = new WeakMap();

  /** What a terminal would send to say how many cells it has. */
  get sizeReport() {
    return `\x1b[8;${this.fit.rows};${this.fit.columns}t`;
  }

  /** Fits the cells to the window. */
  measure() {
    const scale = devicePixelRatio;
    const { width, height } = this.window.getBoundingClientRect();
    const { columns, rows, cell, row } = this.fit = fit(width, height, scale, byTouch());
    this.#canvas.width = columns * cell;
    this.#canvas.height = rows * row;
    this.place(this.#canvas, [0, 0, columns, rows]);
    this.place(this.screen, [0, 0, columns, rows]);
    this.screen.style.left = `${Math.floor((width * scale - this.#canvas.width) / 2) / scale}px`;
    this.screen.style.top = `${Math.floor((height * scale - this.#canvas.height) / 2) / scale}px`;
    this.#text.style.setProperty("--row", `${row / scale}px`);
    this.#chooseFont(cell / scale);
    for (const line of this.#text.children) line.replaceChildren();
    this.#cells.forEach((_, y) => this.#drawRow(y));
  }

  /**
   * Spaces the letters of whatever font the system has to exactly one column.
   * @param {number} column in CSS pixels
   */
  #chooseFont(column) {
    const { style } = this.#text, sample = document.createElement("span");
    style.fontSize = `${column / 0.62}px`;
    style.letterSpacing = "0";
    sample.textContent = "0".repeat(100);
    this.#text.append(sample);
    style.letterSpacing = `${column - sample.getBoundingClientRect().width / 100}px`;
    sample.remove();
  }

  /**
   * Lays an element over some cells.
   * @param {HTMLElement} over
   * @param {Rect} rect
   */
  place(over, [x, y, width, height]) {
    const column = this.fit.cell / this.fit.scale, row = this.fit.row / this.fit.scale;
    Object.assign(over.style, {
      left: `${x * column}px`, top: `${y * row}px`, width: `${width * column}px`, height: `${height * row}px`,
    });
  }

  /**
   * Returns the column and row under a pointer.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.screen.getBoundingClientRect(), { cell, row, scale } = this.fit;
    return [Math.floor((clientX - left) * scale / cell), Math.floor((clientY - top) * scale / row)];
  }

  /** @param {Frame} frame */
  apply({ size, cells = [], controls }) {
    if (size) {
      this.#cells = Array.from({ length: size[1] }, () => Array(size[0]).fill(blank));
      this.#text.replaceChildren(...this.#cells.map(() => document.createElement("div")));
      this.#pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
      this.#stale.clear();
      this.#cells.forEach((_, y) => this.#touch(y));
    }
    this.controls = controls ?? this.controls;
    for (const [x, y, style, text, width] of cells) {
      const run = width ? [text, ""].slice(0, width) : [...text];
      run.forEach((text, i) => { this.#cells[y][x + i] = { text, style }; });
      this.#touch(y);
    }
  }

  /** @param {number} y */
  #touch(y) {
    if (this.#stale.size === 0) {
      requestAnimationFrame(() => {
        for (const y of this.#stale) this.#drawRow(y);
        this.#stale.clear();
      });
    }
    this.#stale.add(y);
  }

  /** @param {number} y */
  #drawRow(y) {
    this.#drawBackdrop(y);
    this.#drawText(y);
  }

  /** @param {number} y */
  #drawBackdrop(y) {
    const pen = this.#pen, width = this.fit.cell, height = this.fit.row;
    pen.clearRect(0, y * height, this.#canvas.width, height);
    this.#cells[y].forEach(({ text, style }, x) => {
      const look = lookOf(style);
      pen.setTransform(1, 0, 0, 1, x * width, y * height);
      if (look.paper) {
        pen.fillStyle = look.paper;
        pen.fillRect(0, 0, width, height);
      }
      if (isShape(text)) drawShape(pen, text, look, width, height);
    });
    pen.resetTransform();
  }

  /**
   * Keeps the spans that have not changed, and with them the player's selection.
   * @param {number} y
   */
  #drawText(y) {
    const row = this.#text.children[y];
    const wanted = new Map(this.#runs(y).map((run) => [Object.values(run).join(), run]));
    for (const span of [...row.children]) {
      if (!wanted.has(this.#shown.get(span) ?? "")) span.remove();
    }
    let next = row.firstElementChild;
    for (const [key, run] of wanted) {
      if (next && this.#shown.get(next) === key) {
        next = next.nextElementSibling;
        continue;
      }
      const span = document.createElement("span"), { bold, underline } = lookOf(run.style);
      span.textContent = run.text;
      span.classList.toggle("alone", run.alone);
      span.style.width = `${run.width * this.fit.cell / this.fit.scale}px`;
      span.style.color = run.ink;
      if (bold) span.style.fontWeight = "bold";
      if (underline) span.style.textDecoration = "underline";
      this.#shown.set(span, key);
      row.insertBefore(span, next);
    }
  }

  /**
   * Splits a row into stretches of one look. A character that may come from
   * another font, of another width, stands alone.
   * @param {number} y
   */
  #runs(y) {
    /** @type {{x: number, width: number, style: number, ink: string, alone: boolean, text: string}[]} */
    const runs = [];
    this.#cells[y].forEach(({ text, style }, x) => {
      const last = runs.at(-1);
      const alone = text > "~" && !isShape(text) || text.length > 1;
      const ink = isShape(text) ? "transparent" : lookOf(style).ink;
      const alike = (/** @type {(typeof runs)[0]} */ run) => run.style === style && run.ink === ink ||
        text === " " && !lookOf(style).underline && !lookOf(run.style).underline;
      if (last && (text === "" || !alone && !last.alone && alike(last))) {
        last.text += text;
        last.width++;
      } else {
        runs.push({ x, width: 1, style, ink, alone, text });
      }
    });
    return runs;
  }
}
