// The palette, and what the number that the server calls a style looks like.

/** The page's background, as in theme.css. */
export const night = "#0f1117";

/** The default colour, and then a terminal's sixteen in their usual order. */
const palette = [
  "#d9dce6",
  "#1a1e29", "#f2707a", "#8fd48a", "#f2c265", "#7aa7f0", "#c79bf5", "#6fd3de", "#c3c8d6",
  "#667088", "#ff939b", "#aee8a8", "#ffd98c", "#9ec1ff", "#dcbaff", "#98e9f0", "#ffffff",
];

/**
 * Returns a colour of xterm's table.
 * @param {number} n from 16 to 255
 */
export function shade(n) {
  const level = (/** @type {number} */ step) => step && 55 + 40 * step;
  const parts = n >= 232 ? Array(3).fill(8 + 10 * (n - 232)) : [36, 6, 1].map((unit) => level(Math.floor((n - 16) / unit) % 6));
  return "#" + parts.map((part) => part.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Look
 * @property {string} ink the colour of the character
 * @property {string} paper the colour behind it, or "" for the page's own
 * @property {boolean} bold
 * @property {boolean} dim
 * @property {boolean} underline
 */

/** @type {Map<number, Look>} */
const looks = new Map();

/** @param {number} style */
export function lookOf(style) {
  let look = looks.get(style);
  if (!look) {
    const [bold, dim, reverse, underline] = [10, 11, 12, 13].map((bit) => (style >> bit & 1) === 1);
    const fg = style & 31, bg = style >> 5 & 31, inkShade = style >> 14 & 255, paperShade = style >> 22 & 255;
    let ink = palette[fg], paper = bg ? palette[bg] : "";
    if (paperShade) [ink, paper] = [inkShade ? shade(inkShade) : ink, shade(paperShade)];
    else if (dim) ink = fg ? mix(ink, 0.62) : "#7c859c";
    else if (bold && !fg) ink = "#ffffff";
    if (reverse) [ink, paper] = [paper || night, ink];
    look = { ink, paper, bold, dim, underline };
    looks.set(style, look);
  }
  return look;
}

/**
 * Fades a colour into the background. The result is opaque, so that shapes may overlap.
 * @param {string} colour as #rrggbb
 * @param {number} share how much of it is left, from 0 to 1
 */
export function mix(colour, share) {
  return "#" + [1, 3, 5].map((at) => {
    const [from, to] = [colour, night].map((c) => parseInt(c.slice(at, at + 2), 16));
    return Math.round(from * share + to * (1 - share)).toString(16).padStart(2, "0");
  }).join("");
}
