// How many cells a window gets, and how large they are.

/**
 * @typedef {object} Fit
 * @property {number} columns
 * @property {number} rows
 * @property {number} cell a column's width in device pixels; a row is twice that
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

const widestColumn = 13;
const most = { columns: 250, rows: 100 }; // that the server will draw

/**
 * @param {number} width in CSS pixels
 * @param {number} height
 * @param {number} scale
 * @returns {Fit}
 */
export function fit(width, height, scale) {
  let column = 0;
  for (const layout of layouts) {
    column = Math.min(width / layout.columns, height / layout.rows / 2, widestColumn);
    if (column >= layout.least) break;
  }
  const cell = Math.max(1, Math.floor(column * scale));
  return {
    columns: Math.min(Math.floor(width * scale / cell), most.columns),
    rows: Math.min(Math.floor(height * scale / cell / 2), most.rows),
    cell,
    scale,
  };
}
