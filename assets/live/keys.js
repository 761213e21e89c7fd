// A key presses the first visible button that lists it in data-keys.

const TYPING = "input:not([type=range], [type=checkbox]), textarea";
// A menu is worked with Up and Down, which leaves Left and Right to the page.
const USES_ARROWS = "input, [data-arrows]";
const USES_SPACE = `${TYPING}, button, summary, input[type=checkbox], select, [role=button], [data-arrows]`;
const USES_LETTERS = `${TYPING}, select, [role=menu]`;

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `Control+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/** Whether the focused element has a use of its own for the key. @param {string} name @param {Element} target */
function isTaken(name, target) {
  // A clicker sends Page Up and Page Down, which must work wherever the lecturer last clicked.
  if (name.startsWith("Page")) return false;
  if (name.startsWith("Control+")) return target.closest(TYPING);
  return target.closest(name.startsWith("Arrow") ? USES_ARROWS : name === "Space" ? `${USES_SPACE}, a` : USES_LETTERS);
}

/** @param {KeyboardEvent} event @param {HTMLElement} root */
export function pressByKey(event, root) {
  if (event.altKey || event.defaultPrevented || !event.key) return;
  const name = nameOf(event);
  if (event.target instanceof Element && isTaken(name, event.target)) return;
  // Under a lecture card, Undo is that of the card's scene.
  const within = (name.startsWith("Control+") && root.querySelector(".embed")) || root;
  const listed = [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll("[data-keys]"))];
  const button = listed.find((node) => node.dataset.keys?.split(" ").includes(name) && node.offsetParent);
  if (!button) return;
  event.preventDefault();
  button.click();
}
