// Keys, taps and drags, as intents.

import { element } from "./dom.js";
import { heightOf } from "./figures.js";

/** @import {Camera} from "./camera.js" */
/** @import {Pages} from "./pages.js" */
/** @import {Direction, Point, Send} from "./protocol.js" */
/** @import {World} from "./world.js" */

/** @type {Record<string, Direction | undefined>} by where the key is, whatever the layout */
const directions = {
  KeyW: "north", KeyD: "east", KeyS: "south", KeyA: "west",
  ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west",
};

// A pack's goals name the keys of the full game, so those must mean the same here.
/** @type {Record<string, string | undefined>} */
const errands = { u: "wear", i: "bag", b: "book", y: "boons" };
/** @type {Record<string, string | undefined>} */
const intents = { e: "use", r: "quaff", q: "quaff", f: "ping", o: "explore", t: "next_target", ">": "descend", "<": "ascend", Escape: "halt" };

/** The digits after these are the quick slots. */
const abilitySlots = 6;

/** In CSS pixels, how far a finger must move for a tap to become a drag. */
const dragAfter = 24;

/** Names a key in lower case. A letter of another script is the Latin one in its place. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  if (key.length > 1) return key;
  return (key > "\u024f" ? code.replace("Key", "") : key).toLowerCase();
}

export class Controls {
  /** @type {Map<string, Direction>} by what holds them, the latest last */ #held = new Map();
  #movedAt = 0;
  #world;
  #pages;
  #send;

  /** @param {World} world @param {Camera} camera @param {Pages} pages @param {Send} send */
  constructor(world, camera, pages, send) {
    this.#pages = pages;
    this.#world = world;
    this.#send = send;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    addEventListener("click", ({ target }) => {
      const { intent, slot, quick, errand } = (target instanceof Element && target.closest("button")?.dataset) || {};
      if (intent) this.#intend(intent);
      if (errand) pages.run(errand);
      if (slot) send({ type: "cast", slot: Number(slot) });
      if (quick) send({ type: "use_quick", slot: Number(quick) });
    });
    this.#watchPointer(camera);
  }

  /** Asks for the next step in a held direction as the last one ends. Call it for each frame. */
  repeat() {
    const dir = [...this.#held.values()].at(-1), step = this.#world.view?.self.step;
    const stepping = step && this.#world.now < step.start + step.duration - 40;
    if (dir && !stepping && performance.now() - this.#movedAt > 140) this.#move(dir, false);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#world.view || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = keyOf(event), dir = directions[event.code], type = intents[key], errand = errands[key];
    const digit = Number(/^Digit([1-9])$/.exec(event.code)?.[1]);
    if (key === "Escape") this.#pages.run("close");
    if (dir) this.#hold(event.code, dir);
    else if (errand) this.#pages.run(errand);
    else if (type) this.#intend(type);
    else if (digit > abilitySlots) this.#send({ type: "use_quick", slot: digit - abilitySlots - 1 });
    else if (digit) this.#send({ type: "cast", slot: digit - 1 });
    else if (event.key === "Enter" && this.#world.view.self.death) this.#send({ type: "wake" });
    else return;
    event.preventDefault();
  }

  /** On side stairs, down means those. @param {string} type */
  #intend(type) {
    const side = type === "descend" && this.#world.view?.self.use?.side;
    this.#send(side ? { type, side } : { type });
  }

  /** A tap walks to a tile or goes for a figure, and a drag steers. @param {Camera} camera */
  #watchPointer(camera) {
    const scene = element("scene");
    /** @type {Point | undefined} */
    let start;
    scene.onpointerdown = (event) => {
      start = { x: event.x, y: event.y };
      scene.setPointerCapture(event.pointerId);
    };
    scene.onpointermove = ({ x, y }) => {
      if (!start || Math.hypot(x - start.x, y - start.y) < dragAfter) return;
      const dx = x - start.x, dy = y - start.y;
      this.#hold("pointer", Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "east" : "west") : dy > 0 ? "south" : "north");
    };
    scene.onpointerup = scene.onpointercancel = (event) => {
      const dragged = this.#held.delete("pointer");
      if (start && !dragged && event.type === "pointerup" && this.#world.view) {
        const { x, y } = this.#figureAt(start, camera) ?? camera.tileAt(start);
        this.#pages.leaveVisit();
        this.#send({ type: "walk", x, y });
      }
      start = undefined;
    };
  }

  /** @param {Point} pixel @param {Camera} camera */
  #figureAt(pixel, camera) {
    return [...this.#world.bodies.values()].find(({ actor, x, y }) => {
      const middle = camera.project([x, heightOf(this.#world, actor) / 2, y]);
      return (actor.kind !== "player" || actor.rival) && Math.hypot(middle.x - pixel.x, middle.y - pixel.y) < camera.focal / 22;
    })?.actor;
  }

  /** @param {string} holder @param {Direction} dir */
  #hold(holder, dir) {
    if (this.#held.get(holder) === dir) return;
    this.#held.set(holder, dir);
    this.#move(dir, true);
  }

  /** @param {Direction} dir @param {boolean} fresh whether it is a new press, which alone steps into harm */
  #move(dir, fresh) {
    this.#pages.leaveVisit();
    this.#movedAt = performance.now();
    this.#send({ type: "move", dir, fresh });
  }
}
