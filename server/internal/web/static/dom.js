/**
 * Returns an element that index.html has.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/** Whether the player has selected any text. */
export function hasSelection() {
  return String(getSelection() ?? "") !== "";
}

export const touchScreen = matchMedia("(pointer: coarse)");

/** Whether the player points with a finger. */
export function byTouch() {
  return touchScreen.matches;
}

/**
 * Puts text on the clipboard, if the browser allows it. A page that did not come by HTTPS has only the old way.
 * @param {string} text
 */
export function copy(text) {
  if (isSecureContext) {
    navigator.clipboard.writeText(text).catch(() => {}); // the screen has the text to select
    return;
  }
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  addEventListener("copy", fill);
  document.execCommand("copy");
  removeEventListener("copy", fill);
}

/**
 * Has the browser save some JSON as a file.
 * @param {{name: string, text: string}} file
 */
export function download({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari asks first, and reads it only then
}
