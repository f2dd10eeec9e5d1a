// Names, health and damage, as text that floats over the figures.

import { element, fill, make } from "./dom.js";
import { heightOf } from "./figures.js";
import { one } from "./words.js";

/** @import {Camera} from "./camera.js" */
/** @import {Actor} from "./protocol.js" */
/** @import {World} from "./world.js" */

/** @type {Map<string, {label: HTMLElement, name: HTMLElement, bar: HTMLElement, health: number}>} by actor */
const shown = new Map();

/** @param {World} world @param {Camera} camera */
export function placeLabels(world, camera) {
  for (const [id, { label }] of shown) {
    if (world.bodies.has(id)) continue;
    label.remove();
    shown.delete(id);
  }
  for (const [id, { actor, x, y }] of world.bodies) {
    const own = id === world.view?.self.id;
    const entry = shown.get(id) ?? { label: make("div"), name: make("span"), bar: make("div", "bar"), health: actor.health };
    const { label, name, bar, health } = entry;
    if (!shown.has(id)) {
      label.append(name, bar);
      element("labels").append(label);
      shown.set(id, entry);
    }
    const head = camera.project([x, heightOf(world, actor) + 0.25, y]);
    const text = captionOf(actor);
    if (name.textContent !== text) name.textContent = text;
    label.className = `label ${actor.rival ? "rival" : actor.neutral ? "neutral" : actor.kind}`;
    label.style.translate = `${head.x}px ${head.y}px`;
    bar.hidden = actor.max_health === 0;
    fill(bar, actor.health / (actor.max_health || 1));

    if (actor.health < health) {
      const number = make("div", own ? "number bad" : "number", String(health - actor.health));
      number.style.translate = label.style.translate;
      number.onanimationend = () => number.remove();
      element("labels").append(number);
    }
    entry.health = actor.health;
  }
}

/** An actor's name, under its conditions and what it is about to do. @param {Actor} actor */
function captionOf({ name, casting, open_until, companion_of, conditions = [] }) {
  const states = conditions.map((condition) => condition.name).join(", ");
  return [casting && `${casting.name}!`, open_until && "Strike now!", states, name, companion_of && `${companion_of}'s ${one("companion")}`].filter(Boolean).join("\n");
}
