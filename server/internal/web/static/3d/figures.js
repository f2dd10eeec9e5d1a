// Players, creatures and fixtures as little figures. The protocol says nothing of
// shapes, so a figure's comes from its name or its purpose, and its size from its rank.

import { invent, parse, scale } from "./colour.js";
import { Material } from "./shaders.js";

/** @import {Triple} from "./camera.js" */
/** @import {Actor} from "./protocol.js" */
/** @import {Frame} from "./renderer.js" */
/** @import {Body, World} from "./world.js" */

/**
 * Adds a box to a figure, which stands at the origin and faces along z.
 * @typedef {(base: Triple, size: Triple, colour: Triple, taper?: number, material?: number) => void} Part
 * @typedef {(part: Part, colour: Triple, swing: number, thrust: number) => void} Model
 */

/** @type {Record<string, Triple>} */
const paints = {
  skin: [0.9, 0.7, 0.56], leather: [0.36, 0.25, 0.18], steel: [0.8, 0.86, 0.95], stone: [0.6, 0.6, 0.64],
  flame: [1, 0.8, 0.35], eyes: [1, 0.9, 0.5], spirit: [0.45, 0.9, 1], hero: [1, 0.8, 0.15], friend: [0.2, 0.75, 0.85],
  hurt: [1.6, 1.2, 1.1], rival: [0.95, 0.3, 0.3],
};

/** @type {Record<string, number | undefined>} */
const sizes = { minion: 0.8, elite: 1.25, boss: 1.7 };

/** @type {Model} */
function adventurer(part, colour, swing, thrust) {
  for (const side of [-1, 1]) part([side * 0.09, 0, side * swing], [0.13, 0.3, 0.16], paints.leather);
  part([0, 0.24, 0], [0.44, 0.44, 0.32], colour, 0.75);
  part([0, 0.68, 0.02], [0.24, 0.22, 0.24], paints.skin);
  part([0, 0.84, 0], [0.3, 0.17, 0.3], paints.steel, 0.45);
  part([-0.26, 0.42, 0.04 + thrust], [0.11, 0.2, 0.14], colour);
  part([-0.26, 0.44, 0.34 + thrust], [0.04, 0.07, 0.5], paints.steel);
  part([0.28, 0.42, 0.14], [0.06, 0.38, 0.06], paints.leather);
  part([0.28, 0.8, 0.14], [0.12, 0.2 + swing / 3, 0.12], paints.flame, 0.1, Material.glowing);
}

/** @type {Model} */
function brute(part, colour, swing, thrust) {
  for (const side of [-1, 1]) {
    part([side * 0.11, 0, side * swing], [0.14, 0.26, 0.18], paints.leather);
    part([side * 0.3, 0.22, 0.08 + thrust - side * swing], [0.12, 0.4, 0.14], colour);
    part([side * 0.11, 0.82, 0.1], [0.07, 0.18, 0.07], paints.skin, 0);
    part([side * 0.07, 0.71, 0.26], [0.06, 0.05, 0.03], paints.eyes, 1, Material.glowing);
  }
  part([0, 0.24, 0], [0.34, 0.4, 0.26], colour, 1.4);
  part([0, 0.6, 0.12], [0.28, 0.23, 0.26], colour);
}

/** @type {Model} */
function beast(part, colour, swing, thrust) {
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) part([side * 0.14, 0, end * (0.16 + side * swing)], [0.08, 0.18, 0.09], paints.leather);
    part([side * 0.09, 0.44, 0.25 + thrust], [0.09, 0.13, 0.05], paints.skin, 0.3);
    part([side * 0.06, 0.35, 0.44 + thrust], [0.05, 0.05, 0.03], paints.eyes, 1, Material.glowing);
  }
  part([0, 0.15, -0.03], [0.38, 0.27, 0.54], colour, 0.75);
  part([0, 0.24, 0.31 + thrust], [0.24, 0.2, 0.26], colour, 0.9);
  part([swing / 2, 0.24, -0.42], [0.05, 0.05, 0.3], paints.skin);
}

/** @type {Model} */
function bystander(part, colour) {
  part([0, 0, 0], [0.52, 0.7, 0.44], colour, 0.55);
  part([0, 0.68, 0.04], [0.22, 0.2, 0.22], paints.skin);
  part([0, 0.86, 0], [0.36, 0.22, 0.36], colour, 0.1);
}

/** @type {Model} */
function shrine(part) {
  part([0, 0, 0], [0.75, 0.14, 0.75], paints.stone);
  part([0, 0.14, 0], [0.42, 0.4, 0.42], paints.stone, 0.8);
  part([0, 0.62, 0], [0.22, 0.45, 0.22], paints.spirit, 0, Material.glowing);
}

/** @type {Model} */
function mailbox(part) {
  part([0, 0, 0], [0.12, 0.5, 0.12], paints.leather);
  part([0, 0.5, 0], [0.42, 0.3, 0.32], [0.7, 0.2, 0.16], 0.85);
}

/** @type {Model} */
function chest(part, colour) {
  part([0, 0, 0], [0.66, 0.3, 0.44], paints.leather);
  part([0, 0.3, 0], [0.7, 0.14, 0.48], colour, 0.8);
  part([0, 0.2, 0.23], [0.1, 0.12, 0.04], colour, 1, Material.glowing);
}

/** @type {Model} */
function pedestal(part, colour) {
  part([0, 0, 0], [0.44, 0.4, 0.44], paints.stone, 0.7);
  part([0, 0.5, 0], [0.07, 0.26, 0.07], colour, 1, Material.glowing);
  part([0, 0.74, 0], [0.2, 0.16, 0.07], colour, 1, Material.glowing);
}

/** @type {Model} */
function lever(part, colour) {
  part([0, 0, 0], [0.5, 0.16, 0.3], paints.stone);
  part([0.1, 0.16, 0], [0.05, 0.5, 0.05], paints.steel);
  part([0.1, 0.62, 0], [0.14, 0.14, 0.14], colour, 1, Material.glowing);
}

/** @type {Record<string, Model | undefined>} by a fixture's purpose, or else its glyph */
const fixtures = { chest, key: pedestal, offer: pedestal, mechanism: lever, "^": shrine, "}": mailbox };

/** @param {World} world @param {Actor} actor @returns {Model} */
function modelOf(world, { kind, glyph, name }) {
  if (kind === "player") return adventurer;
  if (kind === "fixture") return fixtures[world.lore.get(name)?.purpose ?? glyph] ?? bystander;
  return /\b(rat|spider|weaver|hound|tusker|boar|eel|adder|grim)\b/.test(name) ? beast : brute;
}

/** @param {Actor} actor @param {boolean} own */
function colourOf({ kind, color, name, marks, rival }, own) {
  if (rival) return paints.rival;
  if (kind === "player") return own ? paints.hero : paints.friend;
  return scale(color ? parse(color) : invent(name), marks.includes("spent") ? 0.35 : 1);
}

/** How tall an actor is, in tiles. @param {World} world @param {Actor} actor */
export function heightOf(world, actor) {
  return sizeOf(world, actor) * (modelOf(world, actor) === beast ? 0.65 : 1.1);
}

/** @param {World} world @param {Actor} actor */
function sizeOf(world, actor) {
  return 1.1 * ((actor.kind !== "player" && sizes[world.lore.get(actor.name)?.rank ?? ""]) || 1);
}

/** @param {Frame} frame @param {World} world @param {Body} body */
export function drawBody(frame, world, { actor, x, y, yaw, stride }) {
  const self = world.view?.self, own = actor.id === self?.id, model = modelOf(world, actor);
  const size = sizeOf(world, actor), tall = actor.marks.includes("dead") ? 0.15 : size;
  const sinceHurt = (/** @type {Actor | undefined} */ who) => world.now - (who?.hurt_at ?? -Infinity);

  // A figure lunges when its foe is hurt, and draws back while it winds up.
  const foe = world.bodies.get((own ? self.target : actor.fighting) ?? "")?.actor;
  const thrust = actor.casting ? -0.2 * world.progress(actor.casting) : 0.3 * Math.max(0, 1 - Math.abs(sinceHurt(foe)) / 250);
  const swing = 0.13 * stride * Math.sin(world.now / 60);

  const sin = Math.sin(yaw) * size, cos = Math.cos(yaw) * size;
  /** @type {Part} */
  const part = ([right, up, ahead], [width, height, depth], colour, taper = 1, material = Material.plain) => frame.box(
    [x + right * cos + ahead * sin, up * tall + Math.abs(swing) / 3, y - right * sin + ahead * cos],
    [width * size, height * tall, depth * size], sinceHurt(actor) < 160 ? paints.hurt : colour, material, yaw, taper);
  model(part, colourOf(actor, own), swing, thrust);
  if (actor.guarded) part([0, 0.1, 0.4], [0.6, 0.7, 0.06], paints.steel);

  frame.decal([x, 0.01, y], 1.1 * size, [0, 0, 0], Material.shadow);
  if (actor.id === self?.target) frame.decal([x, 0.04, y], size, paints.flame, Material.ring);
  if (actor.open_until) frame.decal([x, 0.5, y], 2.6 * size, [1, 1, 0.9], Material.halo);
  if (actor.casting) frame.decal([x, 0.6, y], 2.5 * world.progress(actor.casting), [0.8, 0.4, 1], Material.halo);
  if (model === adventurer) frame.decal([x + 0.28 * cos + 0.14 * sin, tall, y - 0.28 * sin + 0.14 * cos], 1.1, [1, 0.5, 0.14], Material.halo);
  if (model === adventurer && !own) frame.lights.push({ place: [x, 1.6, y + 0.3], colour: [1.2, 0.7, 0.3] });
  if (model === shrine) frame.lights.push({ place: [x, 1.2, y], colour: [0.3, 1.3, 1.9] });
}
