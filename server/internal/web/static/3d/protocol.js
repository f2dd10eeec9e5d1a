// The part of docs/protocol.md that this client uses. Times are milliseconds on
// the floor's clock.

import { Redial, socketAddress } from "../redial.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{start: number, duration: number}} Span
 * @typedef {"north" | "east" | "south" | "west"} Direction
 *
 * @typedef {Point & {
 *   id: string, kind: "player" | "creature" | "ally" | "fixture", name: string, glyph: string,
 *   facing?: Direction, step?: Span & {from: Point}, casting?: Span & {name: string},
 *   level: number, health: number, max_health: number, marks: string[], hurt_at?: number, fighting?: string,
 * }} Actor
 * @typedef {Actor & {
 *   health_name: string, vitals: {name: string, value: number, max: number}[], ready_at: number[], target?: string,
 *   experience: number, next_level?: number, goal: string, death?: {killer: string, place: string, wake_at: number},
 * }} Self
 *
 * @typedef {{
 *   type: "view", now: number, self: Self, actors: Actor[], sight: Point & {rows: string[]},
 *   telegraphs: (Span & {hostile: boolean, tiles: Point[]})[], loot: (Point & {name: string, rare: boolean})[],
 * }} View
 * @typedef {{type: "map", fresh: boolean, depth: number, name: string, runs: (Point & {tiles: string, terrain?: string})[],
 *   legend?: Terrain[]}} FloorMap
 * @typedef {{id: string, glyph: string, blocks_sight: boolean, step_cost: number}} Terrain
 * @typedef {{id: string, name: string, short: string, about: string, locked?: boolean, cooldown: number}} Ability
 * @typedef {{id: string, name: string, about: string, count: number, locked?: boolean, slot?: string, verdict?: string, casts?: Ability}} Item
 * @typedef {{type: "sheet", slots: (Ability | null)[], book: Ability[], bag: Item[]}} Sheet
 * @typedef {{type: "lore", name: string, rank?: string}} Lore
 * @typedef {{type: "welcome", title: string, tagline: string, suggested?: string, characters: {name: string, level: number}[]}} Welcome
 *
 * @typedef {View | FloorMap | Sheet | Lore | Welcome
 *   | {type: "log", tone: string, text: string}
 *   | {type: "chat", from?: string, text: string}
 *   | {type: "visit", name: string, says: string}
 *   | {type: "ending", text: string}
 *   | {type: "error", message: string, suggestion?: string}
 *   | Farewell & {type: "farewell"}
 * } Message
 *
 * @typedef {(command: {type: string} & Record<string, string | number>) => void} Send
 */

/** @typedef {{reason: string, code?: string, retry: boolean}} Farewell */

/**
 * Opens a link to the server that this page came from, and again whenever it is
 * lost, unless the server has said not to.
 * @param {(message: Message) => void} receive
 * @param {(farewell: Farewell) => void} closed
 * @returns {{send: Send, retry: () => void}}
 */
export function connect(receive, closed) {
  const redial = new Redial(open);
  /** @type {WebSocket} */
  let socket;
  /** @type {Send} */
  const send = (command) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
  };
  function open() {
    /** @type {Farewell | undefined} */
    let farewell;
    socket = new WebSocket(socketAddress("/api/v1/play"));
    socket.onopen = () => send({ type: "hello" }); // the page's cookie says who we are
    socket.onmessage = ({ data }) => {
      /** @type {Message} */
      const message = JSON.parse(data);
      if (message.type === "farewell") farewell = message;
      if (message.type === "view") redial.succeeded();
      receive(message);
    };
    socket.onclose = ({ reason }) => {
      farewell ??= { reason: `The link to the server is down${reason && `: ${reason}`}.`, retry: true };
      closed(farewell);
      if (farewell.retry) redial.later();
    };
  }
  open();
  return { send, retry: () => socket.readyState === WebSocket.CLOSED && redial.now() };
}
