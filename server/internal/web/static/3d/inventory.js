// The bag and the ability book, as far as quests need them.

import { element, make } from "./dom.js";
import { log } from "./hud.js";

/** @import {Ability, Item, Send} from "./protocol.js" */
/** @import {World} from "./world.js" */

export class Inventory {
  #card = element("inventory");
  /** @type {"bag" | "book"} the one last opened */ #page = "bag";
  #world;
  #send;

  /** @param {World} world @param {Send} send */
  constructor(world, send) {
    this.#world = world;
    this.#send = send;
  }

  /** Opens a page or closes it again, or wears what is better. @param {string} errand */
  run(errand) {
    if (errand === "wear") {
      this.#wearUpgrade();
    } else if (errand === "bag" || errand === "book") {
      this.#card.hidden = !this.#card.hidden && this.#page === errand;
      this.#page = errand;
      this.refresh();
    } else {
      this.#card.hidden = true;
    }
  }

  /** Lists the open page again. Call it for each new sheet. */
  refresh() {
    const { sheet } = this.#world;
    if (this.#card.hidden || !sheet) return;
    const entries = this.#page === "bag"
      ? sheet.bag.map((item) => this.#item(item))
      : sheet.book.filter((ability) => !ability.locked).map((ability) => this.#ability(ability));
    element("listed").textContent = this.#page === "bag" ? "Bag" : "Ability book: choose a slot";
    element("entries").replaceChildren(...entries.length > 0 ? entries : [make("li", "small", "Nothing here.")]);
  }

  #wearUpgrade() {
    const item = this.#world.sheet?.bag.find((item) => item.verdict === "better" && !item.locked);
    if (item) this.#send({ type: "use_item", item: item.id });
    else log("refused", "You have found nothing better to wear.");
  }

  /** @param {Item} item */
  #item({ id, name, about, count, slot, casts }) {
    const buttons = slot || casts ? [this.#button(slot ? "Wear" : "Use", { type: "use_item", item: id })] : [];
    return entry(count > 1 ? `${name} ×${count}` : name, about, buttons);
  }

  /** @param {Ability} ability */
  #ability({ id, name, about }) {
    return entry(name, about, (this.#world.sheet?.slots ?? []).map((held, slot) => {
      const button = this.#button(String(slot + 1), { type: "set_slot", slot, ability: id });
      button.disabled = held?.id === id;
      return button;
    }));
  }

  /** @param {string} label @param {Parameters<Send>[0]} command */
  #button(label, command) {
    const button = make("button", "", label);
    button.onclick = ({ detail }) => detail > 1 || this.#send(command); // the list may move under a second click
    return button;
  }
}

/** @param {string} name @param {string} about @param {HTMLElement[]} buttons */
function entry(name, about, buttons) {
  const row = make("li"), choices = make("nav");
  choices.append(...buttons);
  row.append(make("strong", "", name), make("p", "small", about), choices);
  return row;
}
