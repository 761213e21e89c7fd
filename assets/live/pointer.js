// What every control needs of the mouse.

import { targetOf } from "./dom.js";

/** @param {HTMLElement} root */
export function tameMouse(root) {
  /** @type {Element | null} */
  let clicked = null;

  /**
   * A double click is one click, even if the first has put another button under the pointer.
   * Only a button that counts, such as "Next", takes both.
   * @param {MouseEvent} event
   */
  function dropSecondClick(event) {
    const button = targetOf(event).closest("button");
    const counts = button === clicked && button?.hasAttribute("data-repeats");
    clicked = button;
    if (button && event.detail > 1 && !counts) event.stopPropagation();
  }

  root.addEventListener("click", dropSecondClick, { capture: true });
  // A press inside selected text would drag the selection about, in place of the pen or a handle.
  root.addEventListener("pointerdown", (event) => {
    if (targetOf(event).closest("canvas, svg, input[type=range]")) getSelection()?.removeAllRanges();
  });
  root.addEventListener("dragstart", (event) => event.preventDefault());
}
