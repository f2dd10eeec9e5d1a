// What is shown only in a delve: the floor and the time, what the exits offer, and the end.

import { element } from "./dom.js";
import { capital, one } from "./words.js";

/** @import {Exit, Run, Send, View} from "./protocol.js" */

/** @param {Send} send */
export function offerRunActions(send) {
  element("give-up").onclick = () => confirm("Give up this run, for good?") && send({ type: "give_up" });
  element("leave-run").onclick = () => send({ type: "leave_run" });
}

/** @param {View} view */
export function showRun({ run, self }) {
  element("give-up").hidden = !run || run.over;
  element("outcome").hidden = !run?.over;
  if (!run?.over) return;
  element("verdict").textContent = run.won ? "You have won" : "The run is over";
  element("cause").textContent = self.death ? `Killed by ${self.death.killer}.` : "";
  element("account").setAttribute("href", `/runs/${run.id}`);
}

/** @param {Run} run @param {number} depth @param {number} now */
export function progressOf(run, depth, now) {
  const seconds = Math.max(0, Math.floor((now - run.began) / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return `${capital(one("floor"))} ${depth}${depth <= run.floors ? ` of ${run.floors}` : ""}, ${clock}`;
}

/** Says where an exit leads, and at what price. @param {Exit} exit */
export function exitInWords({ floor, danger, prize, boss, ends }) {
  if (ends) return "end the run as a winner";
  const offer = [boss && `boss: ${boss}`, danger && `danger: ${danger.name}`, prize && `prize: ${prize.name}`];
  return [`go down to ${floor}`, ...offer].filter(Boolean).join("; ");
}
