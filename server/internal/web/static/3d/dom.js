// The page's elements. Text only ever goes in as textContent, so that whatever a
// player types stays text.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function input(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function make(tag, className = "", textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

/** Sets how full a bar or a dial is. @param {HTMLElement} gauge @param {number} part from 0 to 1 */
export function fill(gauge, part) {
  gauge.style.setProperty("--part", part.toFixed(3));
}
