// What the server has told us, and where everyone is between its views.

/** @import {Actor, FloorMap, Lore, Point, Sheet, Terrain, View} from "./protocol.js" */

/**
 * An actor as it is drawn: between tiles, and part of the way through a turn.
 * @typedef {Point & {actor: Actor, yaw: number, stride: number}} Body
 */

const yaws = { south: 0, east: Math.PI / 2, north: Math.PI, west: -Math.PI / 2 };

/** How long the dead leave a mark, in milliseconds. */
const remainsLast = 8000;

/** @param {View} view */
function holdsStill({ run }) {
  return run?.stopped || run?.over;
}

export class World {
  /** @type {FloorMap | undefined} */ floor;
  /** @type {Sheet | undefined} */ sheet;
  /** @type {View | undefined} */ view;
  /** @type {Map<string, Body>} by id */ bodies = new Map();
  /** @type {Map<string, Lore>} by an actor's name */ lore = new Map();
  /** @type {Terrain | undefined} what the floor is paved with */ ground;
  /** @type {(Point & {until: number})[]} where things have lately died */ remains = [];
  /** @type {string[][]} */ #tiles = [];
  /** @type {(Terrain | undefined)[][]} */ #terrain = [];
  /** @type {Map<string | undefined, Terrain>} by id */ #legend = new Map();
  /** The floor's clock less ours. */ #offset = -Infinity;

  /** The time on the floor's clock, which runs on while no view comes, unless a run's floor holds still. */
  get now() {
    return this.view && holdsStill(this.view) ? this.view.now : performance.now() + this.#offset;
  }

  /** @param {FloorMap} map */
  chart(map) {
    if (map.fresh) {
      this.#tiles = [];
      this.#terrain = [];
      this.#legend.clear();
      this.ground = undefined;
      this.remains = [];
      this.#offset = -Infinity;
      this.view = undefined;
      this.bodies.clear();
    }
    this.floor = map;
    for (const terrain of map.legend ?? []) this.#legend.set(terrain.id, terrain);
    for (const { x, y, tiles, terrain } of map.runs) {
      const row = (this.#tiles[y] ??= []);
      [...tiles].forEach((tile, i) => (row[x + i] = tile));
      const kinds = (this.#terrain[y] ??= []), kind = this.#legend.get(terrain);
      for (let i = 0; i < tiles.length; i++) kinds[x + i] = kind;
      if (tiles[0] === "." && kind?.about === "" && !kind.harmful) this.ground ??= kind;
    }
  }

  /** What a tile is, where its sign does not say all. @param {number} x @param {number} y */
  terrain(x, y) {
    return this.#terrain[y]?.[x];
  }

  /** @param {number} x @param {number} y */
  tile(x, y) {
    return this.#tiles[y]?.[x] ?? " ";
  }

  /** @param {View} view */
  see(view) {
    if (this.view && holdsStill(this.view)) this.#offset = -Infinity;
    this.view = view;
    // The view that was quickest to arrive tells the time best. The estimate
    // sinks a little with each, in case the server has fallen behind.
    this.#offset = Math.max(this.#offset - 2, view.now - performance.now());
    const before = this.bodies;
    this.bodies = new Map();
    for (const actor of [view.self, ...view.actors]) {
      const body = before.get(actor.id) ?? { ...this.#place(actor), yaw: yaws[actor.facing ?? "south"], stride: 0 };
      this.bodies.set(actor.id, { ...body, actor });
    }
  }

  /** @param {Point} place */
  markDeath({ x, y }) {
    this.remains.push({ x, y, until: this.now + remainsLast });
  }

  /**
   * Moves the bodies on. Each eases toward its true place, which hides the jump
   * when news of a step comes late.
   * @param {number} elapsed milliseconds since the last frame
   */
  advance(elapsed) {
    this.remains = this.remains.filter(({ until }) => until > this.now);
    const ease = 1 - Math.exp(-elapsed / 55);
    for (const body of this.bodies.values()) {
      const place = this.#place(body.actor);
      const dx = (place.x - body.x) * ease, dy = (place.y - body.y) * ease;
      body.x += dx;
      body.y += dy;
      body.stride += (Math.min(1, (Math.hypot(dx, dy) / (elapsed || 1)) * 400) - body.stride) * ease;
      const turn = yaws[body.actor.facing ?? "south"] - body.yaw;
      body.yaw += Math.atan2(Math.sin(turn), Math.cos(turn)) * ease;
    }
  }

  /**
   * How far a step or a cast has got, from 0 to 1.
   * @param {import("./protocol.js").Span} span
   */
  progress({ start, duration }) {
    return Math.max(0, Math.min(1, (this.now - start) / (duration || 1)));
  }

  /** @param {Actor} actor @returns {Point} */
  #place({ x, y, step }) {
    if (!step) return { x, y };
    const left = 1 - this.progress(step);
    return { x: x + (step.from.x - x) * left, y: y + (step.from.y - y) * left };
  }
}
