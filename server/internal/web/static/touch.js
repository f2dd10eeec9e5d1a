// The controls of a touch screen, each of which stands for a key.

import { element } from "./dom.js";
import { encode } from "./keys.js";

/** A held pad repeats as a held key does: after a pause, and then often. In ms. */
const repeatAfter = 260, repeatEvery = 70;
/** How far from its middle the pad starts to count, in CSS pixels. */
const deadZone = 12;

const usualLabels = { bag: "Bag", quests: "Quests", delve: "Delve", potion: "Potion" };

export class TouchControls {
  #pad = element("pad", HTMLElement);
  /** @type {string | undefined} the key that the pad is holding */
  #held;
  #timer = 0;
  #send;

  /**
   * @param {import("./display.js").Display} display
   * @param {import("./keys.js").Keyboard} keyboard
   * @param {(input: string) => void} send
   */
  constructor(display, keyboard, send) {
    this.#send = send;
    // On the press and not the click, which a second finger never makes.
    for (const button of document.querySelectorAll(".touch > button[data-key]")) {
      if (!(button instanceof HTMLButtonElement)) continue;
      // On a page, a key of the map may mean something else: x looks, but in the bag it drops.
      const lead = () => button.matches(".of-map") && !display.controls.walk ? encode("Escape") : "";
      const press = () => button.disabled || send(lead() + encode(button.dataset.key ?? ""));
      button.addEventListener("pointerdown", press);
      button.addEventListener("click", (event) => event.detail === 0 && press()); // from a screen reader
    }
    element("type", HTMLElement).addEventListener("click", () => display.controls.typing && keyboard.focus());
    element("chat", HTMLElement).addEventListener("click", () => {
      if (!display.controls.typing) send("\x14"); // Ctrl-T, which opens chat even where Enter would choose
      keyboard.focus();
    });

    this.#pad.addEventListener("pointerdown", (event) => this.#steer(event));
    this.#pad.addEventListener("pointermove", (event) => event.buttons && this.#steer(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) this.#pad.addEventListener(end, () => this.#hold(undefined));
  }

  /**
   * Names the buttons for what they do just now.
   * @param {import("./display.js").Controls} controls
   */
  label({ abilities, walk, typing, name, quick, inParty, delving, runOver = false, nested, labels = usualLabels }) {
    document.body.classList.toggle("playing", name !== "");
    document.body.classList.toggle("run-over", runOver);
    const aside = element("aside", HTMLElement);
    [aside.textContent, aside.dataset.key] = nested ? ["Back", "Escape"] : ["Use a code", "Tab"];
    document.querySelectorAll(".ability").forEach((button, slot) => {
      button.textContent = abilities[slot] || String(slot + 1);
      button.toggleAttribute("disabled", typing || !abilities[slot]);
    });
    // Once there, the row stays, or the map would jump as the last bomb is thrown.
    if (quick || inParty) element("right", HTMLElement).classList.add("extended");
    element("ping", HTMLElement).toggleAttribute("disabled", typing || !inParty);
    document.querySelectorAll(".quick").forEach((button, slot) => {
      const stack = quick?.[slot];
      button.textContent = stack?.name ?? "";
      button.toggleAttribute("disabled", typing || !stack?.count);
      if (stack?.count) button.setAttribute("data-count", String(stack.count));
      else button.removeAttribute("data-count");
    });
    const use = element("use", HTMLElement);
    [use.textContent, use.dataset.key] = walk ? ["Use", "e"] : ["Enter", "Enter"];
    element("target", HTMLElement).textContent = walk ? "Target" : "Next";
    element("quests", HTMLElement).textContent = delving ? labels.delve : labels.quests;
    element("bag", HTMLElement).textContent = labels.bag;
    element("potion", HTMLElement).textContent = labels.potion;
    for (const button of document.querySelectorAll("#bag, #quests, #potion")) button.classList.toggle("wordy", (button.textContent?.length ?? 0) > 7);
    element("menu", HTMLElement).textContent = walk ? "Menu" : "Back";
  }

  /**
   * Follows a thumb, which may slide from one direction to the next.
   * @param {PointerEvent} event
   */
  #steer({ clientX, clientY }) {
    const { left, top, width, height } = this.#pad.getBoundingClientRect();
    const x = clientX - left - width / 2, y = clientY - top - height / 2;
    if (Math.hypot(x, y) < deadZone) this.#hold(undefined);
    else if (Math.abs(x) > Math.abs(y)) this.#hold(x < 0 ? "ArrowLeft" : "ArrowRight");
    else this.#hold(y < 0 ? "ArrowUp" : "ArrowDown");
  }

  /** @param {string | undefined} key */
  #hold(key) {
    if (key === this.#held) return;
    this.#held = key;
    clearTimeout(this.#timer);
    for (const arrow of this.#pad.children) arrow.classList.toggle("held", arrow.getAttribute("data-key") === key);
    if (key) this.#repeat(key, repeatAfter);
  }

  /**
   * @param {string} key
   * @param {number} delay
   */
  #repeat(key, delay) {
    this.#send(encode(key));
    this.#timer = setTimeout(() => this.#repeat(key, repeatEvery), delay);
  }
}
