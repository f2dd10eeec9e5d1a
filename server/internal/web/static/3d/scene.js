// Builds the dungeon out of boxes, afresh for each frame.

import { flicker, scale } from "./colour.js";
import { drawBody } from "./figures.js";
import { Frame } from "./renderer.js";
import { Material } from "./shaders.js";
import { drawTile } from "./terrain.js";
import { drawWarnings } from "./warnings.js";

/** @import {Triple} from "./camera.js" */
/** @import {Point, View} from "./protocol.js" */
/** @import {World} from "./world.js" */

/** How many tiles away the fog hides everything. */
const horizon = 14;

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

  drawWarnings(frame, world, view);

  // Only the nearest lights count, and each fades out before it can be dropped.
  const far = (/** @type {Triple} */ place) => Math.hypot(place[0] - hero.x, place[2] - hero.y);
  frame.lights.sort((a, b) => far(a.place) - far(b.place));
  for (const light of frame.lights) light.colour = scale(light.colour, Math.max(0, Math.min(1, (9 - far(light.place)) / 3)));
  frame.lights.unshift({ place: [hero.x + 0.1, 1.9, hero.y + 0.5], colour: scale([3.6, 2.2, 1.05], flicker(world.now)) });
  return frame;
}
