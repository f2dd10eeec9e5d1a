// The main page. The server draws every screen as cells; this shows them, and
// sends back keys and clicks. It knows no rule of the game.

import { ring } from "./bell.js";
import { Display } from "./display.js";
import { byTouch, copy, download, element, touchScreen } from "./dom.js";
import { Keyboard } from "./keys.js";
import { Link } from "./link.js";
import { Memory } from "./memory.js";
import { Pointer } from "./pointer.js";
import { TouchControls } from "./touch.js";

const notice = element("notice", HTMLElement), again = element("again", HTMLElement), choose = element("choose", HTMLElement);

/** The size that the server last heard of. */
let told = "";

const memory = new Memory();
const display = new Display();
const link = new Link("/screen", { opening, frame, down, chat: (lines) => memory.hear(lines) });
const send = link.send.bind(link);
const keyboard = new Keyboard(send, () => Boolean(notice.hidden));
const pointer = new Pointer(display, keyboard, send);
const touch = new TouchControls(display, keyboard, send);

function opening() {
  told = display.sizeReport;
  const { columns, rows } = display.fit;
  return {
    query: {
      name: memory.character, watch: memory.watching, chat: String(memory.chat.length),
      columns: String(columns), rows: String(rows), touch: String(byTouch()),
    },
    messages: memory.chat,
  };
}

/** @param {HTMLElement} button */
async function retry(button) {
  button.ariaBusy = "true";
  const answered = await link.retry();
  button.ariaBusy = null;
  element("silence", HTMLElement).hidden = answered;
}

/** The pack's title, which the server wrote into the page. */
const gameTitle = document.title;

/** @param {import("./display.js").Frame} changes */
function frame(changes) {
  display.apply(changes);
  if (changes.copy) copy(changes.copy);
  if (changes.download) download(changes.download);
  if (changes.bell) ring();
  if (changes.size) {
    notice.hidden = true;
    tellSize(); // it may have changed while the link was opening
  }
  if (changes.controls) {
    const { name, watching = "", typing, line = "" } = changes.controls;
    if (name) {
      memory.play(name);
      memory.watch(watching);
    }
    document.title = name ? `${name} · ${gameTitle}` : gameTitle;
    keyboard.follow(typing, line);
    touch.label(changes.controls);
    pointer.refresh();
  }
}

/** @param {import("./link.js").Farewell} farewell */
function down({ reason, code, passing, share = "" }) {
  element("heading", HTMLElement).textContent = passing ? "Reconnecting…" : "Farewell";
  element("reason", HTMLElement).textContent = reason;
  element("share", HTMLElement).textContent = passing ? "" : share;
  element("code", HTMLElement).textContent = code;
  element("way-back", HTMLElement).hidden = !code;
  again.textContent = passing ? "Try now" : "Play again";
  choose.hidden = passing || !memory.character;
  element("silence", HTMLElement).hidden = true;
  notice.hidden = false;
  if (!passing) memory.watch("");
  keyboard.follow(false, "");
}

function tellSize() {
  if (told !== display.sizeReport && link.send(display.sizeReport)) told = display.sizeReport;
}

function resize() {
  display.measure();
  tellSize();
}

/** Moving to a screen of another density need not change the window's size. */
function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    resize();
    watchDensity();
  }, { once: true });
}

again.addEventListener("click", () => retry(again));
choose.addEventListener("click", () => {
  memory.play("");
  retry(choose);
});
// The server words its screens for a keyboard or for a finger.
touchScreen.addEventListener("change", () => {
  display.measure();
  if (link.isOpen) link.connect();
});
// Safari lays its keyboard over the page, where others shrink the page.
visualViewport?.addEventListener("resize", () => {
  if (visualViewport) document.body.style.setProperty("--height", `${visualViewport.height * visualViewport.scale}px`);
});
new ResizeObserver(resize).observe(display.window);
watchDensity();
display.measure();
link.connect();
