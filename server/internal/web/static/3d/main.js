// A sample client of /api/v1/play, in 3D. It knows no rule of the game: it sends
// intents, and draws the views that come back. See docs/protocol.md.

import { Camera } from "./camera.js";
import { Controls } from "./controls.js";
import { element } from "./dom.js";
import { refuse, showDoor } from "./door.js";
import { flashSlot, hideEnd, log, showEnd, showSlots, showTimers, showView } from "./hud.js";
import { placeLabels } from "./labels.js";
import { Pages } from "./pages.js";
import { connect } from "./protocol.js";
import { Renderer } from "./renderer.js";
import { offerRunActions } from "./run.js";
import { compose } from "./scene.js";
import { learnWords, one } from "./words.js";
import { World } from "./world.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("scene"));
const context = canvas.getContext("webgl2", { alpha: false });
if (context) play(context);
else showEnd({ reason: "This page needs WebGL 2, which the browser has turned off or does not have.", retry: false });

/** @param {WebGL2RenderingContext} gl */
function play(gl) {
  const world = new World(), camera = new Camera();
  const { send, retry } = connect(receive, (farewell) => {
    world.view = undefined;
    showEnd(farewell);
  });
  const pages = new Pages(world, send), controls = new Controls(world, camera, pages, send);
  offerRunActions(send);
  element("again").onclick = retry;
  element("again").hidden = false;
  /** The character to go straight back to when the link has been lost. */
  let character = "";

  // A phone may take the graphics away from a page in the background.
  let renderer = new Renderer(gl);
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => (renderer = new Renderer(gl)));

  /** @param {import("./protocol.js").Message} message */
  function receive(message) {
    switch (message.type) {
      case "welcome":
        hideEnd();
        learnWords(message.words);
        showDoor(message, send);
        if (message.characters.some(({ name }) => name === character)) send({ type: "play", name: character });
        return;
      case "map":
        return world.chart(message);
      case "lore":
        return world.lore.set(message.name, message);
      case "sheet":
        world.sheet = message;
        learnWords(message.words);
        pages.refresh();
        return showSlots(message);
      case "view":
        character = message.self.name;
        world.see(message);
        pages.hear(message.talk);
        return showView(world, message);
      case "log":
        return message.not_ready === undefined ? log(message.tone, message.text) : flashSlot(message.not_ready);
      case "combat":
        return message.killed && world.markDeath(message);
      case "chat":
        return log("chat", message.from ? `${message.from}: ${message.text}` : message.text);
      case "visit":
        pages.visit(message);
        return message.says && log("speech", `${message.name}: ${message.says}`);
      case "grave":
        return message.read ? pages.grave(message) : log("speech", `You see the ${one("grave")} of ${message.name}, killed by ${message.killer}.`);
      case "ending":
        return log("good", message.text);
      case "error":
        return world.view ? log("refused", message.message) : refuse(message);
    }
  }

  let last = 0;
  requestAnimationFrame(function frame(time) {
    requestAnimationFrame(frame);
    world.advance(time - last);
    last = time;
    const { view } = world, hero = view && world.bodies.get(view.self.id);
    if (!hero) return;
    controls.repeat();
    camera.follow(hero, canvas);
    renderer.draw(compose(world, view, hero), camera, view.sight);
    placeLabels(world, camera);
    showTimers(world, view);
  });
}
