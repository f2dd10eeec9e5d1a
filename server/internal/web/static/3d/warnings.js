// What a fight puts on the ground and in the air.

import { Material } from "./shaders.js";

/** @import {Triple} from "./camera.js" */
/** @import {Point, Projectile, Telegraph, View} from "./protocol.js" */
/** @import {Frame} from "./renderer.js" */
/** @import {World} from "./world.js" */

/** @type {Record<string, Triple[]>} each kind of area, as it ripens */
const stages = {
  harmful: [[0.55, 0.05, 0.03], [0.9, 0.12, 0.05], [1.4, 0.45, 0.3]],
  shared: [[0.05, 0.45, 0.1], [0.1, 0.7, 0.15], [0.45, 1.1, 0.45]],
  tether: [[0.55, 0.15, 0.6], [0.8, 0.25, 0.85], [1.2, 0.6, 1.2]],
  friendly: Array(3).fill([0.2, 0.5, 0.8]),
};

/** How many milliseconds before it lands each stage ends, as on the main page. */
const stageEnds = [900, 450];

/** @param {Telegraph} telegraph */
export function kindOf({ hostile, shared, tethered }) {
  if (tethered) return "tether";
  if (!hostile) return "friendly";
  return shared ? "shared" : "harmful";
}

/** @param {Frame} frame @param {World} world @param {View} view */
export function drawWarnings(frame, world, view) {
  for (const telegraph of view.telegraphs) drawTelegraph(frame, world, telegraph);
  for (const shot of view.projectiles ?? []) drawShot(frame, world, shot);
  for (const { x, y, kind } of view.traces ?? []) {
    if (kind === "corpse") drawRemains(frame, { x, y }, [0.75, 0.6, 0.9]);
    else if (kind === "grave") drawHeadstone(frame, { x, y });
    else frame.decal([x, 0.03, y], 0.3 + (world.now / 1500 % 0.7), [0.75, 0.6, 0.9], Material.ring);
  }
  for (const place of world.remains) drawRemains(frame, place, [0.6, 0.5, 0.45]);
  for (const { x, y } of view.pings ?? []) {
    frame.decal([x, 0.05, y], 1 + (world.now / 900 % 0.6), [0.4, 0.85, 1], Material.ring);
    frame.box([x, 1.7, y], [0.03, 0.4, 0.03], [0.4, 0.85, 1], Material.glowing, world.now / 300, 10);
  }
}

/** Each tile fills up, and is full when the blow lands. @param {Frame} frame @param {World} world @param {Telegraph} telegraph */
function drawTelegraph(frame, world, telegraph) {
  const left = telegraph.start + telegraph.duration - world.now;
  const colour = stages[kindOf(telegraph)][stageEnds.filter((end) => left <= end).length];
  for (const { x, y } of telegraph.tiles) {
    frame.decal([x, 0.02, y], 0.96, colour, telegraph.shared ? Material.ring : Material.warning);
    frame.decal([x, 0.03, y], 0.96 * world.progress(telegraph), colour, Material.warning);
  }
  const [from, to] = [telegraph.source, telegraph.tethered].map((id) => world.bodies.get(id ?? ""));
  if (!from || !to) return;
  const dx = to.x - from.x, dy = to.y - from.y;
  frame.box([from.x + dx / 2, 0.55, from.y + dy / 2], [Math.hypot(dx, dy), 0.07, 0.07], colour, Material.glowing, -Math.atan2(dy, dx));
}

/** How far along its path a shot is, in tiles. @param {World} world @param {Projectile} shot */
export function flown(world, { start, pace }) {
  return (world.now - start) / pace;
}

/** @param {Frame} frame @param {World} world @param {Projectile} shot */
function drawShot(frame, world, shot) {
  const { path, hostile } = shot, along = flown(world, shot);
  for (const { x, y } of path.slice(Math.max(0, Math.floor(along)))) {
    frame.decal([x, 0.02, y], 0.6, stages[hostile ? "harmful" : "friendly"][1], Material.warning);
  }
  if (along < 0 || along >= path.length) return;
  const colour = /** @type {Triple} */ (hostile ? [1, 0.6, 0.25] : [0.6, 0.9, 1]);
  for (const behind of [0, 0.25, 0.5]) {
    const at = Math.max(0, along - 0.5 - behind), from = path[Math.floor(at)], to = path[Math.floor(at) + 1] ?? from;
    const place = /** @type {Triple} */ ([from.x + (to.x - from.x) * (at % 1), 0.5, from.y + (to.y - from.y) * (at % 1)]);
    const size = 0.24 - behind / 3;
    frame.box(place, [size, size, size], colour, Material.glowing, along * 4);
    frame.decal(place, 6 * size, colour, Material.halo);
  }
}

/** @param {Frame} frame @param {Point} place @param {Triple} colour */
function drawRemains(frame, { x, y }, colour) {
  for (const turn of [0.6, 2.2]) frame.box([x, 0, y], [0.55, 0.06, 0.08], colour, Material.plain, turn + x);
}

/** @param {Frame} frame @param {Point} place */
function drawHeadstone(frame, { x, y }) {
  frame.box([x, 0, y], [0.12, 0.7, 0.1], [0.8, 0.8, 0.85], Material.plain);
  frame.box([x, 0.42, y], [0.44, 0.12, 0.1], [0.8, 0.8, 0.85], Material.plain);
}
