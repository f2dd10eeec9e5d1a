// Lines, blocks and bars, drawn on whole device pixels. A font's own never
// quite meet their neighbours.

import { mix } from "./style.js";

/** The arms of each line: left, right, up, down. */
const lines = new Map(Object.entries({
  "─": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu",
  "├": "rud", "┤": "lud", "┬": "lrd", "┴": "lru", "┼": "lrud",
  "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu",
}));

/** The top and bottom of each block, as shares of a row, and how solid it is. */
const blocks = new Map(Object.entries({
  "█": [0, 1, 1], "▀": [0, 0.5, 1], "▄": [0.5, 1, 1],
  "▇": [0.24, 0.76, 1], "░": [0.24, 0.76, 0.28], // a bar, and the track that it runs in
}));

/** @param {string} text */
export function isShape(text) {
  return lines.has(text) || blocks.has(text);
}

/**
 * Draws a character for which isShape holds, in a cell at the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {import("./style.js").Look} look
 * @param {number} width
 * @param {number} height
 */
export function drawShape(pen, text, look, width, height) {
  const block = blocks.get(text);
  if (block) {
    const top = Math.round(block[0] * height), bottom = Math.round(block[1] * height);
    pen.fillStyle = block[2] < 1 ? mix(look.ink, block[2]) : look.ink;
    pen.fillRect(0, top, width, bottom - top);
    return;
  }
  const arms = lines.get(text) ?? "";
  const thick = Math.max(1, Math.round(width / 9));
  const x = (width - thick) >> 1, y = (height - thick) >> 1;
  pen.fillStyle = pen.strokeStyle = look.dim ? mix(look.ink, 0.45) : look.ink;
  if ("╭╮╰╯".includes(text)) {
    const midX = x + thick / 2, midY = y + thick / 2, endY = arms.includes("u") ? 0 : height;
    pen.lineWidth = thick;
    pen.beginPath();
    pen.moveTo(arms.includes("l") ? 0 : width, midY);
    pen.arcTo(midX, midY, midX, endY, x);
    pen.lineTo(midX, endY);
    pen.stroke();
    return;
  }
  if (arms.includes("l")) pen.fillRect(0, y, x + thick, thick);
  if (arms.includes("r")) pen.fillRect(x, y, width - x, thick);
  if (arms.includes("u")) pen.fillRect(x, 0, thick, y + thick);
  if (arms.includes("d")) pen.fillRect(x, y, thick, height - y);
}
