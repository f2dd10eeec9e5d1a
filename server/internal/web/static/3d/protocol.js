// The part of docs/protocol.md that this client uses. Times are milliseconds on
// the floor's clock.

import { Redial, socketAddress } from "../redial.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{start: number, duration: number}} Span
 * @typedef {"north" | "east" | "south" | "west"} Direction
 *
 * @typedef {Point & {
 *   id: string, kind: "player" | "creature" | "ally" | "fixture", name: string, glyph: string, color?: string,
 *   companion_of?: string, scaled_to?: number, neutral?: boolean, rival?: boolean,
 *   facing?: Direction, step?: Span & {from: Point}, casting?: Span & {name: string},
 *   level: number, health: number, max_health: number, marks: string[], hurt_at?: number, fighting?: string,
 *   conditions?: {name: string, tone: string}[], open_until?: number, guarded?: boolean,
 * }} Actor
 * @typedef {Actor & {
 *   health_name: string, vitals: Vital[], ready_at: number[], target?: string, use?: Use,
 *   experience: number, next_level?: number, goal: string, wounds?: number, death?: {killer: string, place: string, wake_at: number},
 * }} Self
 * @typedef {{name: string, value: number, max: number, notes?: string[]}} Vital
 * @typedef {{kind: string, name?: string, verb?: string, side?: string}} Use
 * @typedef {Span & {name: string, source?: string, hostile: boolean, tiles: Point[], shared?: boolean, tethered?: string}} Telegraph
 * @typedef {{name: string, hostile: boolean, path: Point[], start: number, pace: number}} Projectile
 *
 * @typedef {{
 *   type: "view", now: number, self: Self, actors: Actor[], sight: Point & {rows: string[]},
 *   telegraphs: Telegraph[], loot: (Point & {name: string, rare: boolean})[], projectiles?: Projectile[],
 *   traces?: (Point & {kind: "corpse" | "tell" | "grave"})[], pings?: (Point & {from: string, name?: string})[], run?: Run,
 *   talk?: Talk,
 * }} View
 * @typedef {{actor: string, turn: number, aside?: boolean, says: string, choices: {choice: number, text: string, price?: string, locked?: boolean}[]}} Talk
 * @typedef {{id: string, floors: number, began: number, stopped: boolean, countdown?: number, won: boolean, over: boolean}} Run
 * @typedef {{way: string, floor: string, side?: string, danger?: {name: string}, prize?: {name: string}, boss?: string, ends?: boolean}} Exit
 * @typedef {{type: "map", fresh: boolean, depth: number, name: string, runs: (Point & {tiles: string, terrain?: string})[],
 *   legend?: Terrain[], exits: Exit[]}} FloorMap
 * @typedef {{
 *   id: string, about: string, glyph: string, color?: string, background?: string, glows?: boolean, blocks_sight: boolean, step_cost: number,
 *   harmful?: boolean, cover?: boolean, hides?: boolean, pit?: boolean, breaks?: boolean, lock?: string,
 * }} Terrain
 * @typedef {{id: string, name: string, short: string, about: string, locked?: boolean, cooldown: number}} Ability
 * @typedef {{
 *   id: string, name: string, about: string, count: number, locked?: boolean, slot?: string, verdict?: string, casts?: Ability,
 *   affixes?: string[], affix_names?: string[], reroll_price?: number,
 * }} Item
 * @typedef {{id: string, name: string, about: string}} Boon
 * @typedef {{id: string, name: string, about: string, level: number, locked?: boolean}} Calling
 * @typedef {Record<string, {one: string, many: string, article: string, short?: string} | undefined>} Words
 * @typedef {{
 *   type: "sheet", words?: Words, slots: (Ability | null)[], book: Ability[], bag: Item[], gear: {item?: Item}[], quick: (Item | null)[],
 *   keys?: {name: string}[], build?: {calling?: Calling, boons: Boon[], offer: Boon[]},
 *   quests: {id: string, name: string, about: string, state: string, reward: string, daily?: boolean, excludes?: string[]}[],
 *   hiring?: {locked?: boolean, price: number, choices: Boon[]},
 * }} Sheet
 * @typedef {{type: "lore", name: string, rank?: string, purpose?: string}} Lore
 * @typedef {{type: "visit", actor: string, name: string, says: string, quests: string[], smith?: boolean, callings?: Calling[]}} Visit
 * @typedef {{type: "grave", name: string, killer: string, epitaph: string, read: boolean, quiet?: string,
 *   ghost?: {level: number, boons: {name: string}[], prize: {name: string}}}} Grave
 * @typedef {Point & {type: "combat", killed?: boolean}} Combat
 * @typedef {{type: "welcome", title: string, tagline: string, words?: Words, suggested?: string,
 *   characters: {name: string, level: number, run?: string}[]}} Welcome
 *
 * @typedef {View | FloorMap | Sheet | Lore | Welcome | Visit | Grave | Combat
 *   | {type: "log", tone: string, text: string, not_ready?: number}
 *   | {type: "chat", from?: string, text: string}
 *   | {type: "ending", text: string}
 *   | {type: "error", message: string, suggestion?: string}
 *   | Farewell & {type: "farewell"}
 * } Message
 *
 * @typedef {(command: {type: string} & Record<string, string | number | boolean>) => void} Send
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
