// Getting in: as a character of this browser's, under a new name, or with a code.

import { element, input, make } from "./dom.js";

/** @import {Send, Welcome} from "./protocol.js" */

/** @param {Welcome} welcome @param {Send} send */
export function showDoor(welcome, send) {
  element("title").textContent = welcome.title;
  element("tagline").textContent = welcome.tagline;
  element("refusal").textContent = "";
  element("characters").replaceChildren(...welcome.characters.map(({ name, level }) => {
    const button = make("button", "", `Play ${name}, level ${level}`);
    button.onclick = () => send({ type: "play", name });
    return button;
  }));
  for (const [type, field] of [["create", "name"], ["redeem", "code"]]) {
    element(type).onsubmit = (event) => {
      event.preventDefault();
      send({ type, [field]: input(field).value.trim() });
    };
  }
  element("door").hidden = false;
  (element("characters").querySelector("button") ?? input("name")).focus();
}

/** @param {{message: string, suggestion?: string}} refusal */
export function refuse({ message, suggestion }) {
  element("refusal").textContent = message;
  if (suggestion) input("name").value = suggestion;
}
