// The one line that the player most needs.

import { exitInWords } from "./run.js";
import { flown, kindOf } from "./warnings.js";
import { an, capital, one } from "./words.js";

/** @import {Point, Use, View} from "./protocol.js" */
/** @import {World} from "./world.js" */

/** @type {Record<string, string | undefined>} */
const verbs = {
  help_up: "help up", pick_up: "pick up", talk: "talk to", trade: "talk to", fixture: "use", read: "read",
  stairs_up: "go up", stairs_down: "go down",
};

/** @param {World} world @param {View} view @returns {{tone: string, text: string}} */
export function readNotice(world, { self, telegraphs, projectiles = [], pings = [], run }) {
  if (run?.over) return { tone: "", text: "" };
  if (run?.stopped) return { tone: "warning", text: `The ${one("floor")} ${run.countdown ? `goes on in ${run.countdown}` : "holds still"}` };

  const here = (/** @type {Point} */ { x, y }) => x === self.x && y === self.y;
  const blow = telegraphs.find((t) => kindOf(t) === "harmful" && t.tiles.some(here)) ??
    projectiles.find((shot) => shot.hostile && shot.path.slice(Math.max(0, Math.floor(flown(world, shot)))).some(here));
  if (blow) return { tone: "bad", text: `${blow.name}: step off the red` };

  const tether = telegraphs.find((t) => t.tethered), circle = telegraphs.find((t) => kindOf(t) === "shared");
  const answer = self.marks.includes("rooted") ? "held, till a friend cuts it" : "run, or get cover";
  if (tether?.tethered === self.id) return { tone: "bad", text: `${tether.name}: ${answer}` };
  if (circle) return { tone: "good", text: `${circle.name}: stand in the green` };
  if (tether) return { tone: "warning", text: `${tether.name}: step on the line to cut it` };

  const ping = pings.findLast(({ from }) => from !== self.name);
  if (ping) return { tone: "chat", text: `${ping.from} pings ${ping.name ?? "a place"}` };
  if (self.use) return { tone: "", text: `Use: ${useInWords(world, self.use)}` };
  return { tone: "good", text: world.sheet?.build?.offer.length ? `${capital(an("boon"))} is waiting` : "" };
}

/** @param {World} world @param {Use} use */
function useInWords(world, { kind, verb, name = "", side }) {
  const named = side || (world.view?.run && kind === "stairs_down");
  const exit = named && world.floor?.exits.find((exit) => exit.way === "down" && exit.side === side);
  return exit ? exitInWords(exit) : `${verb ?? verbs[kind]} ${name}`;
}
