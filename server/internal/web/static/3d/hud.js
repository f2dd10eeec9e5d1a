// The panels round the scene.

import { element, fill, make } from "./dom.js";
import { readNotice } from "./notice.js";
import { progressOf, showRun } from "./run.js";
import { one, shortDepth } from "./words.js";

/** @import {Farewell, Sheet, View} from "./protocol.js" */
/** @import {World} from "./world.js" */

const logLines = 6;

/** @param {string} tone @param {string} text */
export function log(tone, text) {
  const lines = element("log");
  lines.append(make("p", tone, text));
  if (lines.childElementCount > logLines) lines.firstElementChild?.remove();
}

/** @param {Sheet} sheet */
export function showSlots(sheet) {
  element("slots").replaceChildren(...sheet.slots.map((ability, slot) => {
    const button = make("button", "", ability?.short);
    button.prepend(make("kbd", "", String(slot + 1)));
    button.dataset.slot = String(slot);
    button.disabled = !ability;
    button.title = ability ? `${ability.name}: ${ability.about}` : "An empty slot";
    return button;
  }));
  element("quick").replaceChildren(...sheet.quick.flatMap((item, slot) => {
    if (!item) return [];
    const button = make("button", "", ` ${item.casts?.short ?? item.name} ×${item.count}`);
    button.prepend(make("kbd", "", String(sheet.slots.length + slot + 1)));
    button.dataset.quick = String(slot);
    button.title = `${item.name}: ${item.about}`;
    return button;
  }));
  element("keys").textContent = (sheet.keys ?? []).map(({ name }) => name).join(", ");
}

/** Shows that an ability was asked for too soon. @param {number} slot */
export function flashSlot(slot) {
  element("slots").children[slot]?.animate({ filter: ["invert(1)", "none"] }, 300);
}

/** @param {World} world @param {View} view */
export function showView(world, view) {
  const { floor } = world, { self } = view;
  element("door").hidden = true;
  element("hud").hidden = false;
  const hasLevels = self.level > 1 || self.next_level !== undefined;
  element("who").textContent = hasLevels ? `${self.name}, level ${self.level}${self.scaled_to ? ` as ${self.scaled_to}` : ""}` : self.name;
  element("floor").textContent = floor?.name ?? "";
  element("place").textContent = `${shortDepth(floor?.depth)} (${self.x},${self.y})`;
  element("goal").textContent = self.goal;

  const health = { name: self.health_name, value: self.health, max: self.max_health };
  const experience = hasLevels ? [{ name: "XP", value: self.experience, max: self.next_level ?? self.experience }] : [];
  element("vitals").replaceChildren(...[health, ...self.vitals, ...experience].map((/** @type {import("./protocol.js").Vital} */ { name, value, max, notes }) => {
    const bar = make("div", "bar", notes ? `${name} ${notes.join(" ")}` : `${name} ${value}/${max}`);
    fill(bar, value / (max || 1));
    return bar;
  }));

  if (self.wounds) element("vitals").firstElementChild?.append(` (wounds ${self.wounds})`);

  element("death").hidden = !self.death || Boolean(view.run?.over);
  element("wake").hidden = Boolean(view.run);
  if (self.death) {
    const next = view.run ? `Your party can raise you, or take you on to the next ${one("floor")}.` : `You will wake at ${self.death.place}.`;
    element("epitaph").textContent = `Killed by ${self.death.killer}. ${next}`;
  }
  showRun(view);
  showTimers(world, view);
}

/** Counts down what runs by the clock, since no view comes for that. @param {World} world @param {View} view */
export function showTimers(world, view) {
  const { now, sheet } = world, { self } = view, { tone, text } = readNotice(world, view), notice = element("notice");
  if (notice.textContent !== text) Object.assign(notice, { className: tone, textContent: text });
  const progress = view.run ? progressOf(view.run, world.floor?.depth ?? 1, now) : "";
  if (element("progress").textContent !== progress) element("progress").textContent = progress;
  element("slots").querySelectorAll("button").forEach((button, slot) => {
    fill(button, Math.max(0, self.ready_at[slot] - now) / (sheet?.slots[slot]?.cooldown || Infinity));
  });
  if (self.death) {
    // Only a view says that the time has come: the page's clock runs ahead of a floor that lags.
    const wait = view.now >= self.death.wake_at ? 0 : Math.max(1, Math.ceil((self.death.wake_at - now) / 1000));
    const wake = element("wake"), text = wait > 0 ? `Wake in ${wait}` : "Wake";
    if (wake.textContent !== text) wake.textContent = text;
    wake.toggleAttribute("disabled", wait > 0);
  }
}

/** Says why the link is down. @param {Farewell} farewell */
export function showEnd({ reason, code, retry }) {
  element("reason").textContent = code ? `${reason} Your code is ${code}.` : reason;
  element("reconnecting").hidden = !retry;
  element("again").textContent = retry ? "Try now" : "Connect again";
  element("end").hidden = false;
  for (const id of ["door", "death", "hud", "inventory", "outcome"]) element(id).hidden = true;
}

export function hideEnd() {
  element("end").hidden = true;
}
