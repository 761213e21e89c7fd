// What every control needs of the mouse.

/** @param {HTMLElement} root */
export function tameMouse(root) {
  /** @type {Element | null} */
  let clicked = null;
  // A double click is one click, even if the first has put another button under the pointer.
  // Only a button that counts, such as "Next", takes both.
  const once = (/** @type {MouseEvent} */ event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    const counts = button === clicked && button?.hasAttribute("data-repeats");
    clicked = button;
    if (button && event.detail > 1 && !counts) event.stopPropagation();
  };
  root.addEventListener("click", once, { capture: true });
  // A press inside selected text would drag the selection about, in place of the pen or a handle.
  root.addEventListener("pointerdown", (event) => {
    if (/** @type {Element} */ (event.target).closest("canvas, svg, input[type=range]")) getSelection()?.removeAllRanges();
  });
  root.addEventListener("dragstart", (event) => event.preventDefault());
}
