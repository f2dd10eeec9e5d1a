// The part of docs/protocol.md that this client uses. Times are milliseconds on
// the floor's clock.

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
 * @typedef {{type: "map", fresh: boolean, depth: number, name: string, runs: (Point & {tiles: string})[]}} FloorMap
 * @typedef {{type: "sheet", slots: ({name: string, short: string, about: string, cooldown: number} | null)[]}} Sheet
 * @typedef {{type: "lore", name: string, rank?: string}} Lore
 * @typedef {{type: "welcome", title: string, tagline: string, suggested?: string, characters: {name: string, level: number}[]}} Welcome
 *
 * @typedef {View | FloorMap | Sheet | Lore | Welcome
 *   | {type: "log", tone: string, text: string}
 *   | {type: "chat", from?: string, text: string}
 *   | {type: "visit", name: string, says: string}
 *   | {type: "ending", text: string}
 *   | {type: "error", message: string, suggestion?: string}
 *   | {type: "farewell", reason: string, code?: string}
 * } Message
 *
 * @typedef {(command: {type: string} & Record<string, string | number>) => void} Send
 */

/**
 * Opens a link to the server that this page came from.
 * @param {(message: Message) => void} receive
 * @param {(reason: string) => void} closed
 * @returns {Send}
 */
export function connect(receive, closed) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/play`);
  socket.onopen = () => socket.send(JSON.stringify({ type: "hello" })); // the page's cookie says who we are
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => closed(event.reason);
  return (command) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
  };
}
