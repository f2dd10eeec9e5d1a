// Getting in: as a character of this browser's, under a new name, or with a code.

import { element, input, make } from "./dom.js";
import { one } from "./words.js";

/** @import {Send, Welcome} from "./protocol.js" */

/** @typedef {{characters: {name: string}[], obstacle?: string}} MergeOffer */

/** @param {Welcome & {revoked?: boolean, merge?: MergeOffer, motd?: string, private?: string}} welcome @param {Send} send */
export function showDoor(welcome, send) {
  element("title").textContent = welcome.title;
  element("tagline").textContent = welcome.tagline;
  element("motd").textContent = welcome.private ?? welcome.motd ?? "";
  element("create").hidden = Boolean(welcome.private);
  element("with-code").toggleAttribute("open", Boolean(welcome.private));
  element("refusal").textContent = welcome.revoked ? "This browser was revoked. A code links it again." : "";
  element("characters").replaceChildren(...welcome.characters.map(({ name, level, run }) => {
    const button = make("button", "", run ? `Resume the ${one("delve")} of ${name}` : `Play ${name}, level ${level}`);
    button.onclick = () => send({ type: "play", name });
    return button;
  }));
  if (welcome.merge) offerMerge(welcome.merge, send);
  for (const [type, field] of [["create", "name"], ["redeem", "code"]]) {
    element(type).onsubmit = (event) => {
      event.preventDefault();
      send({ type, [field]: input(field).value.trim() });
    };
  }
  element("door").hidden = false;
  (element("characters").querySelector("button") ?? input(welcome.private ? "code" : "name")).focus();
}

/** @param {MergeOffer} offer @param {Send} send */
function offerMerge({ characters, obstacle }, send) {
  const names = characters.map(({ name }) => name).join(", ");
  const question = "Merge the two accounts? Every key, browser and code of either would then open all of them, for good.";
  element("characters").append(make("p", "", `You also have ${names}. ${obstacle ?? question}`));
  if (obstacle) return;
  const button = make("button", "", "Merge them");
  button.onclick = () => send({ type: "merge" });
  element("characters").append(button);
}

/** @param {{message: string, suggestion?: string}} refusal */
export function refuse({ message, suggestion }) {
  element("refusal").textContent = message;
  if (suggestion) input("name").value = suggestion;
}
