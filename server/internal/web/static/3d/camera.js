// A camera that looks north and down, so that "up" on the screen is always
// north. In space, x runs east, y up and z south, and a tile is one unit wide.

/** @import {Point} from "./protocol.js" */
/** @typedef {[number, number, number]} Triple a place, a size or a colour */

const pitch = 0.9, distance = 11;
const sin = Math.sin(pitch), cos = Math.cos(pitch);

export class Camera {
  /** @type {Triple} */ eye = [0, 0, 0];
  width = 1;
  height = 1;
  /** The focal length, in CSS pixels. */ focal = 1;

  /** @param {Point} subject @param {HTMLElement} frame */
  follow({ x, y }, frame) {
    this.eye = [x, distance * sin, y + distance * cos];
    this.width = frame.clientWidth;
    this.height = frame.clientHeight;
    this.focal = Math.min(this.height, this.width * 1.25) * 1.05;
  }

  /** Takes a place, less the eye's, to clip space. By columns. */
  get matrix() {
    const x = (2 * this.focal) / this.width, y = (2 * this.focal) / this.height;
    return [x, 0, 0, 0, 0, y * cos, -sin, -sin, 0, -y * sin, -cos, -cos, 0, 0, -2, 0];
  }

  /** @param {Triple} place @returns {Point} in CSS pixels */
  project([x, y, z]) {
    const up = y - this.eye[1], south = z - this.eye[2];
    const scale = this.focal / -(up * sin + south * cos);
    return { x: this.width / 2 + (x - this.eye[0]) * scale, y: this.height / 2 - (up * cos - south * sin) * scale };
  }

  /** @param {Point} pixel @returns {Point} the tile under it */
  tileAt(pixel) {
    const right = (pixel.x - this.width / 2) / this.focal, up = (this.height / 2 - pixel.y) / this.focal;
    const reach = this.eye[1] / (sin - up * cos);
    return { x: Math.round(this.eye[0] + right * reach), y: Math.round(this.eye[2] - (cos + up * sin) * reach) };
  }
}
