// The player on the page of a run. It fills #player, whose data-run names the run. The
// server plays the recording and draws its controls, as for a terminal.

import { Display } from "./display.js";
import { byTouch, element } from "./dom.js";
import { encode } from "./keys.js";
import { Link } from "./link.js";
import { Pointer } from "./pointer.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 */
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const player = element("player", HTMLElement);
const reason = make("p", { role: "status" });
const play = make("button", { id: "play", className: "primary", textContent: "Play the recording" });
const cover = make("div", { className: "cover" }, reason, play);
const screen = make("div", { id: "screen" },
  make("canvas", { id: "backdrop", ariaHidden: "true" }),
  make("div", { id: "hover", hidden: true }),
  make("div", { id: "rows", translate: false }));
player.replaceChildren(make("div", { id: "window", tabIndex: -1, role: "application", ariaLabel: "Recording" }, screen), cover);

/** The size that the server last heard of. */
let told = "";

const display = new Display();
const link = new Link("/playback", { opening, frame, down, chat() {} });
const send = link.send.bind(link);
const pointer = new Pointer(display, { focus() {} }, send);

function opening() {
  told = display.sizeReport;
  const { columns, rows } = display.fit;
  const name = new URLSearchParams(location.search).get("name") ?? "";
  return { query: { run: player.dataset.run ?? "", name, columns: String(columns), rows: String(rows), touch: String(byTouch()) }, messages: [] };
}

/** @param {import("./display.js").Frame} changes */
function frame(changes) {
  display.apply(changes);
  if (changes.size) {
    cover.hidden = true;
    tellSize();
  }
  pointer.refresh();
}

/** @param {import("./link.js").Farewell} farewell */
function down(farewell) {
  reason.textContent = farewell.reason;
  play.textContent = "Play it again";
  cover.hidden = false;
}

function tellSize() {
  if (told !== display.sizeReport && link.send(display.sizeReport)) told = display.sizeReport;
}

play.addEventListener("click", () => {
  player.classList.add("started");
  player.scrollIntoView({ block: "nearest" });
  display.window.tabIndex = 0;
  display.window.focus({ preventScroll: true });
  display.measure();
  link.connect();
});
display.window.addEventListener("pointerdown", () => display.window.focus({ preventScroll: true }));
display.window.addEventListener("keydown", (event) => {
  const { key } = event, input = encode(key);
  const browsers = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey && key === "Tab" || input === key && key.length > 1;
  if (!browsers && send(input)) event.preventDefault();
});
new ResizeObserver(() => {
  if (!player.classList.contains("started")) return;
  display.measure();
  tellSize();
}).observe(display.window);
