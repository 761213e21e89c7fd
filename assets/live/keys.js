// A key presses the first visible button that lists it in data-keys.

const TYPING = "input:not([type=range], [type=checkbox]), textarea";
const USES_ARROWS = "input, select, [data-arrows]";
const USES_SPACE = "button, summary, input[type=checkbox], select, [role=button], [data-arrows]";

export function pressByKey(event, root) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const elsewhere = !root.contains(target) && target.closest?.("a, button, input, [role=menu], [role=dialog]");
  const taken = target.closest?.(key.startsWith("Arrow") ? USES_ARROWS : key === " " ? `${TYPING}, ${USES_SPACE}` : TYPING);
  // A clicker sends Page Up and Page Down, which must work wherever the lecturer last clicked.
  if (!key.startsWith("Page") && (taken || (elsewhere && key === " "))) return;
  const name = key === " " ? "Space" : key;
  const button = [...root.querySelectorAll("[data-keys]")].find((node) => node.dataset.keys.split(" ").includes(name) && node.offsetParent);
  if (!button) return;
  event.preventDefault();
  button.click();
}
