// What the pack calls the engine's things. See docs/content/words.md.

/** @import {Words} from "./protocol.js" */

/** @type {Words} */
let renamed = {};

/** Takes the words of a welcome or a sheet, and rewrites those that stand in the page. @param {Words} [words] */
export function learnWords(words = {}) {
  renamed = words;
  for (const span of document.querySelectorAll("[data-one]")) span.textContent = capital(one(span.getAttribute("data-one") ?? ""));
  for (const span of document.querySelectorAll("[data-many]")) span.textContent = capital(many(span.getAttribute("data-many") ?? ""));
}

/** @param {string} id */
export const one = (id) => renamed[id]?.one ?? id;

/** @param {string} id */
export const many = (id) => renamed[id]?.many ?? `${id}s`;

/** One, after its article. @param {string} id */
export const an = (id) => `${renamed[id]?.article ?? "a"} ${one(id)}`.trim();

/** @param {number} amount */
export const sum = (amount) => `${amount} ${renamed.gold?.[amount === 1 ? "one" : "many"] ?? "gold"}`;

/** @param {number | undefined} depth */
export const shortDepth = (depth) => `${renamed.depth?.short ?? "D"}${depth}`;

/** @param {string} text */
export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());
