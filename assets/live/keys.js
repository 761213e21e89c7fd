// A key presses the first visible button that lists it in data-keys.

import { targetOf } from "./dom.js";

const TYPING = "input:not([type=range], [type=checkbox]), textarea";
// A menu is worked with Up and Down, which leaves Left and Right to the page.
const USES_ARROWS = "input, [data-arrows]";
const USES_SPACE = `${TYPING}, a, button, summary, input[type=checkbox], select, [role=button], [data-arrows]`;
const USES_LETTERS = `${TYPING}, select, [role=menu]`;

/**
 * The key as data-keys writes it, such as "r", "Space" or "Control+Shift+z".
 * @param {KeyboardEvent} event
 */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  let name = key.length === 1 ? key.toLowerCase() : key;
  if (key === " ") name = "Space";
  if (!ctrlKey && !metaKey) return name;
  return shiftKey ? `Control+Shift+${name}` : `Control+${name}`;
}

/**
 * Whether the focused element has a use of its own for the key.
 * @param {string} name
 * @param {Element} target
 */
function isTaken(name, target) {
  // A clicker sends Page Up and Page Down, which must work wherever the lecturer last clicked.
  if (name.startsWith("Page")) return false;
  let users = USES_LETTERS;
  if (name.startsWith("Control+")) users = TYPING;
  else if (name.startsWith("Arrow")) users = USES_ARROWS;
  else if (name === "Space") users = USES_SPACE;
  return target.closest(users) !== null;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} root
 */
export function pressByKey(event, root) {
  if (event.altKey || event.defaultPrevented || !event.key) return;
  const name = nameOf(event);
  if (isTaken(name, targetOf(event))) return;
  // Under a lecture card, Undo is that of the card's scene, unless the card itself is being edited.
  const isForScene = name.startsWith("Control+") && !root.querySelector(".card-editor:not([hidden])");
  const embedded = isForScene ? root.querySelector(".embed:not([hidden])") : null;
  /** @type {NodeListOf<HTMLElement>} */
  const listed = (embedded ?? root).querySelectorAll("[data-keys]");
  const button = [...listed].find((node) => node.dataset.keys?.split(" ").includes(name) && isAtHand(node));
  if (!button) return;
  event.preventDefault();
  button.click();
}

/**
 * A button in a closed sheet keeps its key, as long as the sheet's own button is on screen.
 * @param {HTMLElement} node
 */
function isAtHand(node) {
  const shown = node.closest("dialog")?.parentElement ?? node;
  return !node.closest("[hidden]") && shown.getClientRects().length > 0;
}
