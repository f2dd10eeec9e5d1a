// Tiles as boxes. A shape follows from what terrain does, so any pack's can be drawn.

import { flicker, invent, mix, parse, scale } from "./colour.js";
import { Material } from "./shaders.js";

/** @import {Triple} from "./camera.js" */
/** @import {Terrain} from "./protocol.js" */
/** @import {Frame} from "./renderer.js" */
/** @import {World} from "./world.js" */

/** @type {Record<string, Triple>} */
const paints = { stone: [0.66, 0.63, 0.6], timber: [0.5, 0.33, 0.2], stairs: [0.1, 0.8, 0.4], sideStairs: [0.85, 0.35, 0.9] };

/** @param {Terrain} terrain */
function colourOf({ color, id }) {
  return color ? parse(color) : invent(id);
}

/** Terrain's background, with a share of its colour. @param {Terrain} terrain @param {number} share */
function sheetOf(terrain, share) {
  return mix(terrain.background ? parse(terrain.background) : paints.stone, colourOf(terrain), share);
}

/** Masonry takes a tinge of its terrain's colour. @param {Terrain | undefined} terrain */
function stoneOf(terrain) {
  return terrain ? mix(paints.stone, colourOf(terrain), 0.6) : paints.stone;
}

/** @param {Frame} frame @param {World} world @param {number} x @param {number} y */
export function drawTile(frame, world, x, y) {
  const sign = world.tile(x, y), terrain = world.terrain(x, y), ground = stoneOf(world.ground);
  if (sign === " ") return;
  if (sign === ">") return drawShaft(frame, x, y, ground, paints.stairs);
  if (terrain?.id === "side_stairs") return drawShaft(frame, x, y, ground, paints.sideStairs);
  if (terrain?.pit) return drawPit(frame, world, x, y, terrain);
  if (sign === "#" && (!terrain || terrain.blocks_sight && !terrain.cover)) return drawWall(frame, world, x, y, terrain);

  frame.box([x, 0, y], [1, 0, 1], ground, Material.flagstone);
  if (sign === "<") drawStairsUp(frame, x, y, ground);
  else if (sign === "+" || terrain?.lock) drawDoor(frame, world, x, y, terrain);
  else if (terrain && sign === "#") drawObstacle(frame, x, y, terrain);
  else if (terrain && terrain !== world.ground) drawCovering(frame, x, y, terrain, world.now);
}

/** @param {World} world @param {number} x @param {number} y */
function isOpen(world, x, y) {
  return !"# ".includes(world.tile(x, y)) || world.terrain(x, y)?.blocks_sight === false;
}

/** @param {Frame} frame @param {World} world @param {number} x @param {number} y @param {Terrain} [terrain] */
function drawWall(frame, world, x, y, terrain) {
  const low = isOpen(world, x, y - 1); // or it would hide whoever stands behind it
  const height = low ? 0.39 : 1.3;
  frame.box([x, 0, y], [1, height, 1], scale(stoneOf(terrain), 0.9), Material.brick);
  if (terrain?.breaks) frame.box([x, 0, y], [1.2, height + 0.01, 0.07], [0.05, 0.05, 0.05], Material.plain, 1.1);
  else if (!low && world.tile(x, y + 1) === "." && (x + 3 * y) % 5 === 0) drawSconce(frame, x, y + 0.58, world.now);
}

/** @param {Frame} frame @param {number} x @param {number} z @param {number} now */
function drawSconce(frame, x, z, now) {
  const flame = flicker(now + x * 731);
  frame.box([x, 0.6, z], [0.05, 0.25, 0.05], [0.25, 0.2, 0.16], Material.plain, 0, 2.4);
  frame.box([x, 0.85, z], [0.12, 0.26 * flame, 0.12], [1, 0.8, 0.35], Material.glowing, now / 200, 0.1);
  frame.decal([x, 1.02, z + 0.1], 1.7 * flame, [1, 0.5, 0.14], Material.halo);
  frame.lights.push({ place: [x, 1, z + 0.35], colour: scale([2.6, 1.1, 0.3], flame) });
}

/** Steps that sink to the south. @param {Frame} frame @param {number} x @param {number} y @param {Triple} stone @param {Triple} glow */
function drawShaft(frame, x, y, stone, glow) {
  frame.box([x, -1.5, y - 0.52], [1, 1.49, 0.04], stone, Material.plain);
  for (let i = 0; i < 4; i++) frame.box([x, -1.5, y - 0.375 + i / 4], [1, 1.4 - i * 0.12, 0.25], scale(stone, 1 - i * 0.2));
  frame.decal([x, 0.05, y], 2.6, scale(glow, 0.7), Material.halo);
  frame.lights.push({ place: [x, 0.5, y], colour: scale(glow, 1.6) });
}

/** They are shallow, since players stand here. @param {Frame} frame @param {number} x @param {number} y @param {Triple} stone */
function drawStairsUp(frame, x, y, stone) {
  for (let i = 0; i < 4; i++) frame.box([x, 0, y + 0.33 - i * 0.22], [0.88, 0.03 + i * i * 0.035, 0.22], scale(stone, 0.8 + i * 0.1));
  frame.lights.push({ place: [x, 1.4, y - 0.3], colour: [0.4, 0.5, 0.7] });
}

/** @param {Frame} frame @param {World} world @param {number} x @param {number} y @param {Terrain} [terrain] */
function drawDoor(frame, world, x, y, terrain) {
  const [dx, dy] = isOpen(world, x + 1, y) && isOpen(world, x - 1, y) ? [0, 0.44] : [0.44, 0];
  for (const side of [-1, 1]) frame.box([x + side * dx, 0, y + side * dy], [0.16, 1.3, 0.16], paints.timber);
  frame.box([x, 1.3, y], [0.2 + 2 * dx, 0.12, 0.2 + 2 * dy], paints.timber);
  if (!terrain?.lock) return;
  frame.box([x, 0, y], [0.1 + 2 * dx, 1.3, 0.1 + 2 * dy], scale(paints.timber, 0.7));
  frame.box([x, 0.55, y], [0.24, 0.24, 0.24], colourOf(terrain), Material.glowing);
}

/** @param {Frame} frame @param {World} world @param {number} x @param {number} y @param {Terrain} terrain */
function drawPit(frame, world, x, y, terrain) {
  if (!world.terrain(x, y - 1)?.pit) frame.box([x, -1.2, y - 0.52], [1, 1.19, 0.04], scale(stoneOf(world.ground), 0.6));
  if (!terrain.glows) return;
  const molten = scale(sheetOf(terrain, 0.2 + 0.1 * Math.sin(world.now / 600 + x * 1.7 + y * 2.3)), 1.25);
  frame.box([x, -0.2, y], [1, 0, 1], molten, Material.glowing);
  if (x % 3 === 0 && y % 3 === 0) frame.lights.push({ place: [x, 0.7, y], colour: scale(molten, 1.6) });
}

/** What stands on the floor, in the way. @param {Frame} frame @param {number} x @param {number} y @param {Terrain} terrain */
function drawObstacle(frame, x, y, terrain) {
  const colour = colourOf(terrain);
  if (terrain.breaks) {
    frame.box([x, 0, y], [0.46, 0.3, 0.46], colour, Material.plain, 0.5, 1.3);
    frame.box([x, 0.3, y], [0.6, 0.3, 0.6], colour, Material.plain, 0.5, 0.7);
  } else if (terrain.blocks_sight) {
    frame.box([x, 0, y], [0.8, 0.14, 0.8], colour);
    frame.box([x, 0.14, y], [0.52, 1.1, 0.52], colour, Material.plain, 0, 0.85);
  } else if (terrain.glyph === "|") {
    for (const along of [-0.33, 0, 0.33]) frame.box([x + along, 0, y + along], [0.12, 0.9, 0.12], colour);
    frame.box([x, 0.6, y], [1.2, 0.08, 0.08], colour, Material.plain, -Math.PI / 4);
  } else if (terrain.cover) {
    frame.box([x, 0, y], [0.66, 0.7, 0.3], colour, Material.plain, 0, 0.8);
  } else {
    frame.box([x, 0, y], [0.86, 0.32, 0.86], colour);
  }
}

/** What lies on the floor, or hangs over it. @param {Frame} frame @param {number} x @param {number} y @param {Terrain} terrain @param {number} now */
function drawCovering(frame, x, y, terrain, now) {
  const colour = colourOf(terrain), material = terrain.glows ? Material.glowing : Material.plain;
  const tufts = (/** @type {number} */ height, /** @type {number} */ width) => {
    for (let i = 0; i < 5; i++) {
      const turn = i * 2.4 + x * 3 + y * 7, tall = terrain.glows ? height * flicker(now * 2 + turn * 300) ** 3 : height;
      frame.box([x + 0.09 * i * Math.sin(turn), 0, y + 0.09 * i * Math.cos(turn)], [width, tall, width], colour, material, turn, 0.1);
    }
  };
  if (terrain.background) {
    const sheet = sheetOf(terrain, 0.4 + 0.04 * Math.sin(now / 500 + x + 2 * y));
    frame.box([x, 0, y], [1, 0.008, 1], scale(sheet, terrain.step_cost > 1 ? 0.8 : 1.15), material);
  }
  const cloud = terrain.background && !terrain.glows && (terrain.harmful || terrain.blocks_sight);
  if (cloud) frame.decal([x, 0.5, y], 2.4, scale(colour, 0.5), Material.halo);
  else if (terrain.hides) tufts(0.75, 0.14);
  else if (terrain.harmful) tufts(0.42, 0.2);
  else if (!terrain.background) for (const dy of [-0.32, 0, 0.32]) frame.box([x, 0, y + dy], [0.94, 0.012, 0.24], sheetOf(terrain, 0.8), material);
  if (terrain.glows && (x + y) % 2 === 0) frame.lights.push({ place: [x, 0.8, y], colour });
}
