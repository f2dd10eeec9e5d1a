// Colours, as parts of red, green and blue from 0 to 1.

/** @import {Triple} from "./camera.js" */

/** @param {string} text as #rrggbb @returns {Triple} */
export function parse(text) {
  const part = (/** @type {number} */ at) => parseInt(text.slice(at, at + 2), 16) / 255;
  return [part(1), part(3), part(5)];
}

/** @param {Triple} colour @param {number} by @returns {Triple} */
export function scale([r, g, b], by) {
  return [r * by, g * by, b * by];
}

/** @param {Triple} from @param {Triple} to @param {number} share of the way @returns {Triple} */
export function mix(from, to, share) {
  const part = (/** @type {number} */ i) => from[i] + (to[i] - from[i]) * share;
  return [part(0), part(1), part(2)];
}

/** A colour for something to which the pack gives none. @param {string} name @returns {Triple} */
export function invent(name) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);
  return [0.52 + 0.24 * Math.cos(hue), 0.52 + 0.24 * Math.cos(hue + 2.1), 0.52 + 0.24 * Math.cos(hue + 4.2)];
}

/** How bright a flame is, about 1. @param {number} now */
export function flicker(now) {
  return 1 + 0.05 * Math.sin(now / 83) + 0.04 * Math.sin(now / 191);
}
