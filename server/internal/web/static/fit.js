// How many cells a window gets, and how large they are.

/**
 * @typedef {object} Fit
 * @property {number} columns
 * @property {number} rows
 * @property {number} cell a column's width in device pixels
 * @property {number} row a row's height in device pixels: twice that, or more for a finger
 * @property {number} scale device pixels to a CSS pixel
 */

/**
 * The game's layouts, the fullest first, each with the narrowest column, in CSS
 * pixels, that is worth reading to get it.
 */
const layouts = [
  { columns: 118, rows: 36, least: 8 },
  { columns: 80, rows: 24, least: 8 },
  { columns: 52, rows: 20, least: 6.5 },
  { columns: 40, rows: 20, least: 0 },
];

/** The same for a touch screen, where rows must be hit as well as read. */
const touchLayouts = [
  { columns: 118, rows: 36, least: 11 },
  { columns: 80, rows: 24, least: 9 },
  { columns: 52, rows: 20, least: 9 },
  { columns: 40, rows: 16, least: 0 },
];

/** On a touch screen, rows grow towards this height in CSS pixels while so many of them fit. */
const touchRow = { height: 24, rows: 24 };

const widestColumn = 13;
const most = { columns: 250, rows: 100 }; // that the server will draw

/**
 * @param {number} width in CSS pixels
 * @param {number} height
 * @param {number} scale
 * @param {boolean} touch
 * @returns {Fit}
 */
export function fit(width, height, scale, touch) {
  let column = 0;
  for (const layout of touch ? touchLayouts : layouts) {
    column = Math.min(width / layout.columns, height / layout.rows / 2, widestColumn);
    if (column >= layout.least) break;
  }
  const cell = Math.max(1, Math.floor(column * scale));
  const row = Math.max(2 * cell, touch ? Math.floor(Math.min(touchRow.height, height / touchRow.rows) * scale) : 0);
  return {
    columns: Math.min(Math.floor(width * scale / cell), most.columns),
    rows: Math.min(Math.floor(height * scale / row), most.rows),
    cell,
    row,
    scale,
  };
}
