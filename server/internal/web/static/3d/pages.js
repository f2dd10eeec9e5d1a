// The lists that open over the scene: the bag, the book, boons, a grave, a conversation, and what a fixture offers.

import { element, make } from "./dom.js";
import { log } from "./hud.js";
import { capital, many, one, sum } from "./words.js";

/** @import {Grave, Send, Sheet, Talk, Visit} from "./protocol.js" */
/** @import {World} from "./world.js" */

/**
 * @typedef {{label: string, command: Parameters<Send>[0], disabled?: boolean, closes?: boolean}} Choice
 * @typedef {{name: string, about: string, choices: Choice[], spoken?: boolean}} Entry
 * @typedef {(sheet: Sheet, talk?: Talk) => {title: string, entries: Entry[]}} Page
 */

/** @type {Record<string, Page | undefined>} */
const pages = {
  bag: (sheet) => ({
    title: capital(one("bag")),
    entries: sheet.bag.map(({ id, name, about, count, slot, casts }) => ({
      name: count > 1 ? `${name} ×${count}` : name, about,
      choices: slot || casts ? [{ label: slot ? "Wear" : "Use", command: { type: "use_item", item: id } }] : [],
    })),
  }),
  book: (sheet) => ({
    title: "Ability book: choose a slot",
    entries: sheet.book.filter(({ locked }) => !locked).map(({ id, name, about }) => ({
      name, about,
      choices: sheet.slots.map((held, slot) => (
        { label: String(slot + 1), command: { type: "set_slot", slot, ability: id }, disabled: held?.id === id })),
    })),
  }),
  boons: ({ build }) => ({
    title: capital(many("boon")) + (build?.offer.length ? ": choose one" : ""),
    entries: [
      ...(build?.offer ?? []).map(({ id, name, about }) => ({ name, about, choices: [{ label: "Take", command: { type: "choose_boon", boon: id } }] })),
      ...(build?.boons ?? []).map(({ name, about }) => ({ name, about, choices: [] })),
    ],
  }),
};

/** @param {Talk} talk @returns {Entry} */
function talkEntry({ turn, says, choices }) {
  return {
    name: "", about: says, spoken: true,
    choices: choices.map(({ choice, text, price, locked }) => (
      { label: price ? `${text} (${price})` : text, command: { type: "answer", turn, choice }, disabled: locked })),
  };
}

/** @param {Sheet["quests"][number]} quest @returns {Entry} */
function questEntry({ id, name, about, reward, daily, excludes }) {
  return {
    name: daily ? `${name} (daily)` : name,
    about: [about, reward && `Reward: ${reward}.`, excludes && `Taking it rules out: ${excludes.join(", ")}.`].filter(Boolean).join(" "),
    choices: [{ label: "Accept", command: { type: "accept_quest", quest: id } }],
  };
}

/** @param {Visit} visit @returns {Page} */
function visitPage({ name, callings = [], smith, quests: given }) {
  return ({ build, gear, bag, hiring, quests }, talk) => ({
    title: name,
    entries: talk?.aside ? [talkEntry(talk)] : [
      ...talk ? [talkEntry(talk)] : [],
      ...quests.filter(({ id, state }) => given.includes(id) && state === "offered").map(questEntry),
      ...callings.map(({ id, name, about, level, locked }) => ({
        name, about,
        choices: [{ label: locked ? `From level ${level}` : "Become", command: { type: "change_calling", calling: id }, disabled: locked || id === build?.calling?.id }],
      })),
      ...(callings.length > 0 && hiring && !hiring.locked ? hiring.choices : []).map(({ id, name, about }) => ({
        name: `${capital(one("companion"))}: ${name}`, about: `${about} No person plays it.`,
        choices: /** @type {Choice[]} */ ([
          { label: `Hire for ${sum(hiring?.price ?? 0)}`, command: { type: "hire", calling: id } },
          { label: "Dismiss yours", command: { type: "dismiss" } },
        ]),
      })),
      ...[...gear.flatMap(({ item }) => item ?? []), ...bag].filter((item) => smith && item.reroll_price).map((item) => ({
        name: item.name, about: `For ${sum(item.reroll_price ?? 0)}, reroll:`,
        choices: (item.affixes ?? []).map((affix, i) => ({ label: item.affix_names?.[i] ?? affix, command: { type: "reroll", item: item.id, affix } })),
      })),
    ],
  });
}

/** @param {Grave} grave @returns {Page} */
function gravePage({ name, killer, epitaph, quiet = "", ghost }) {
  /** @type {Entry[]} */
  const entries = [{ name: `Killed by ${killer}`, about: `"${epitaph}" ${quiet}`, choices: [] }];
  if (ghost) {
    const boons = ghost.boons.map((boon) => ` It has ${boon.name}.`).join("");
    entries.push({
      name: `Its ${one("ghost")}, of level ${ghost.level}`, about: `It fights as they did, and can kill you.${boons} Prize: ${ghost.prize.name}.`,
      choices: [{ label: "Disturb it", command: { type: "disturb" }, closes: true }],
    });
  }
  return () => ({ title: `Here lies ${name}`, entries });
}

export class Pages {
  #card = element("inventory");
  /** @type {Page | undefined} */ #open;
  /** @type {{visit: Visit, page: Page} | undefined} The latest. */ #visited;
  /** @type {Talk | undefined} */ #talk;
  #world;
  #send;

  /** @param {World} world @param {Send} send */
  constructor(world, send) {
    this.#world = world;
    this.#send = send;
  }

  /** Opens a page or closes it again, or wears what is better. @param {string} errand */
  run(errand) {
    if (errand === "wear") this.#wearUpgrade();
    else this.#show(!this.#card.hidden && this.#open === pages[errand] ? undefined : pages[errand]);
  }

  /** @param {Visit} visit */
  visit(visit) {
    this.#visited = { visit, page: visitPage(visit) };
    if (visit.callings || visit.smith || visit.quests.length > 0 || this.#talk?.choices.length) this.#show(this.#visited.page);
  }

  /** Follows a conversation. Call it for each new view. @param {Talk | undefined} talk */
  hear(talk) {
    const was = this.#talk, { visit, page } = this.#visited ?? {};
    this.#talk = talk;
    if (JSON.stringify(talk) === JSON.stringify(was)) return;
    if (this.#open === page) this.#show(talk || was?.actor !== visit?.actor ? page : undefined);
    else if (talk?.choices.length && talk.turn !== was?.turn && talk.actor === visit?.actor) this.#show(page);
  }

  /** @param {Grave} grave */
  grave(grave) {
    this.#show(gravePage(grave));
  }

  /** Closes a fixture's page, for a player who walks on. */
  leaveVisit() {
    if (!Object.values(pages).includes(this.#open)) this.#show(undefined);
  }

  /** Lists the open page again. Call it for each new sheet. */
  refresh() {
    if (!this.#open || !this.#world.sheet) return;
    const { title, entries } = this.#open(this.#world.sheet, this.#talk);
    element("listed").textContent = title;
    element("entries").replaceChildren(...entries.length > 0 ? entries.map((entry) => this.#row(entry)) : [make("li", "small", "Nothing here.")]);
  }

  /** @param {Page | undefined} page */
  #show(page) {
    this.#open = page;
    this.#card.hidden = !page;
    this.refresh();
  }

  #wearUpgrade() {
    const item = this.#world.sheet?.bag.find((item) => item.verdict === "better" && !item.locked);
    if (item) this.#send({ type: "use_item", item: item.id });
    else log("refused", "You have found nothing better to wear.");
  }

  /** @param {Entry} entry */
  #row({ name, about, choices, spoken }) {
    const row = make("li", spoken ? "spoken" : ""), buttons = make("nav");
    buttons.append(...choices.map(({ label, command, disabled = false, closes = false }) => {
      const button = make("button", "", label);
      button.disabled = disabled;
      button.onclick = ({ detail }) => {
        if (detail > 1) return; // the list may move under a second click
        this.#send(command);
        if (closes) this.#show(undefined);
      };
      return button;
    }));
    row.append(make("strong", "", name), make("p", spoken ? "" : "small", about), buttons);
    return row;
  }
}
