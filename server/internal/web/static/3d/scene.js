// Builds the dungeon out of boxes, afresh for each frame.

import { drawBody } from "./figures.js";
import { Frame } from "./renderer.js";
import { Material } from "./shaders.js";

/** @import {Triple} from "./camera.js" */
/** @import {Point, Terrain, View} from "./protocol.js" */
/** @import {World} from "./world.js" */

/** How many tiles away the fog hides everything. */
const horizon = 14;

/** @type {Triple[]} the stone of successive floors */
const stones = [[0.66, 0.63, 0.6], [0.56, 0.65, 0.58], [0.68, 0.58, 0.52], [0.52, 0.61, 0.7]];

/** @param {World} world @param {View} view @param {Point} hero where the player is drawn */
export function compose(world, view, hero) {
  const frame = new Frame();
  for (let y = view.self.y - horizon; y <= view.self.y + horizon; y++) {
    for (let x = view.self.x - horizon; x <= view.self.x + horizon; x++) drawTile(frame, world, x, y);
  }
  for (const body of world.bodies.values()) drawBody(frame, world, body);

  for (const { x, y, rare } of view.loot) {
    const time = world.now / 500 + x + y, height = 0.32 + 0.05 * Math.sin(time);
    const colour = /** @type {Triple} */ (rare ? [0.8, 0.5, 1] : [1, 0.82, 0.3]);
    frame.box([x, height, y], [0.22, 0.2, 0.22], colour, Material.glowing, time, 0);
    frame.box([x, height - 0.16, y], [0.02, 0.16, 0.02], colour, Material.glowing, time, 11);
    frame.decal([x, 0.02, y], 1.5, colour, Material.halo);
  }

  // Each tile of a telegraph fills up, and is full when the blow lands.
  for (const telegraph of view.telegraphs) {
    const colour = /** @type {Triple} */ (telegraph.hostile ? [1, 0.16, 0.08] : [0.25, 0.65, 1]);
    for (const { x, y } of telegraph.tiles) {
      frame.decal([x, 0.02, y], 0.96, colour, Material.warning);
      frame.decal([x, 0.03, y], 0.96 * world.progress(telegraph), colour, Material.warning);
    }
  }

  // Only the nearest lights count, and each fades out before it can be dropped.
  const far = (/** @type {Triple} */ place) => Math.hypot(place[0] - hero.x, place[2] - hero.y);
  frame.lights.sort((a, b) => far(a.place) - far(b.place));
  for (const light of frame.lights) light.colour = scale(light.colour, Math.max(0, Math.min(1, (9 - far(light.place)) / 3)));
  frame.lights.unshift({ place: [hero.x + 0.1, 1.9, hero.y + 0.5], colour: scale([3.6, 2.2, 1.05], flicker(world.now)) });
  return frame;
}

/** @param {Frame} frame @param {World} world @param {number} x @param {number} y */
function drawTile(frame, world, x, y) {
  const tile = world.tile(x, y), terrain = world.terrain(x, y);
  const stone = terrain ? tint(terrain) : stones[((world.floor?.depth ?? 1) - 1) % stones.length];
  const open = (/** @type {number} */ dx, /** @type {number} */ dy) => !"# ".includes(world.tile(x + dx, y + dy));
  switch (tile) {
    case " ":
      return;
    case "#": {
      const low = open(0, -1) || terrain?.blocks_sight === false; // or it would hide whoever stands behind it
      frame.box([x, 0, y], [1, low ? 0.39 : 1.3, 1], scale(stone, 0.9), Material.brick);
      if (!low && world.tile(x, y + 1) === "." && (x + 3 * y) % 5 === 0) drawSconce(frame, x, y + 0.58, world.now);
      return;
    }
    case ">": // a shaft, with steps that sink to the south
      frame.box([x, -1.5, y - 0.52], [1, 1.49, 0.04], stone, Material.plain);
      for (let i = 0; i < 4; i++) frame.box([x, -1.5, y - 0.375 + i / 4], [1, 1.4 - i * 0.12, 0.25], scale(stone, 1 - i * 0.2));
      frame.decal([x, 0.05, y], 2.6, [0.15, 0.5, 0.8], Material.halo);
      frame.lights.push({ place: [x, 0.5, y], colour: [0.2, 0.9, 1.8] });
      return;
    case "<": // shallow, since players stand here
      for (let i = 0; i < 4; i++) frame.box([x, 0, y + 0.33 - i * 0.22], [0.88, 0.03 + i * i * 0.035, 0.22], scale(stone, 0.8 + i * 0.1));
      frame.lights.push({ place: [x, 1.4, y - 0.3], colour: [0.4, 0.5, 0.7] });
      break;
    case "+": {
      const [dx, dy] = open(1, 0) && open(-1, 0) ? [0, 0.44] : [0.44, 0];
      for (const side of [-1, 1]) frame.box([x + side * dx, 0, y + side * dy], [0.16, 1.3, 0.16], [0.5, 0.33, 0.2]);
      frame.box([x, 1.3, y], [0.2 + 2 * dx, 0.12, 0.2 + 2 * dy], [0.5, 0.33, 0.2]);
      break;
    }
  }
  frame.box([x, 0, y], [1, 0, 1], stone, Material.flagstone);
  if (terrain && terrain.step_cost > 1) frame.box([x, 0, y], [1, 0.01, 1], scale(stone, 0.7), Material.plain);
  if (terrain?.blocks_sight) {
    for (const dx of [-0.3, 0, 0.3]) frame.box([x + dx, 0, y - Math.abs(dx)], [0.1, 0.8, 0.1], stone, Material.plain);
  }
  const litter = Math.abs(Math.sin(x * 12.7 + y * 31.3) * 437) % 1;
  if (litter < 0.12) frame.box([x + litter * 5 - 0.3, 0, y - 0.3], [0.16, 0.06, 0.11], scale(stone, 0.75), Material.plain, litter * 90, 0.6);
}

/** A colour that tells terrain from that with another glyph. @param {Terrain} terrain @returns {Triple} */
function tint({ glyph }) {
  const channel = (/** @type {number} */ phase) => 0.5 + 0.2 * Math.sin(glyph.charCodeAt(0) + phase);
  return [channel(4.2), channel(2.1), channel(0)];
}

/** @param {Frame} frame @param {number} x @param {number} z @param {number} now */
function drawSconce(frame, x, z, now) {
  const flame = flicker(now + x * 731);
  frame.box([x, 0.6, z], [0.05, 0.25, 0.05], [0.25, 0.2, 0.16], Material.plain, 0, 2.4);
  frame.box([x, 0.85, z], [0.12, 0.26 * flame, 0.12], [1, 0.8, 0.35], Material.glowing, now / 200, 0.1);
  frame.decal([x, 1.02, z + 0.1], 1.7 * flame, [1, 0.5, 0.14], Material.halo);
  frame.lights.push({ place: [x, 1, z + 0.35], colour: scale([2.6, 1.1, 0.3], flame) });
}

/** @param {number} now */
function flicker(now) {
  return 1 + 0.05 * Math.sin(now / 83) + 0.04 * Math.sin(now / 191);
}

/** @param {Triple} colour @param {number} by @returns {Triple} */
function scale([r, g, b], by) {
  return [r * by, g * by, b * by];
}
