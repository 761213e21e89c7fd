// When the focused control goes away, the keyboard carries on from its neighbour and not from the top of the page.

const FOCUSABLE = "button, input:not([type=file]), select, summary, [tabindex='0']";

/** @param {Element} node */
const isShown = (node) => node.isConnected && !node.closest("[hidden], dialog:not([open])");

/** @param {Element} node */
const takesFocus = (node) => node.matches(FOCUSABLE) && node.getClientRects().length > 0;

export class Focus {
  /** @type {Element | null} The control that last had the focus. */
  #latest = null;
  /** @type {Element[]} The last such control that was not in a notice, and then the elements around it. */
  #surroundings = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    root.addEventListener("focusin", (event) => {
      const path = event.composedPath().filter((node) => node instanceof Element);
      this.#latest = path[0];
      if (!this.#latest.closest(".notices")) this.#surroundings = path.filter((node) => root.contains(node));
    });
  }

  rescue() {
    const lost = this.#latest;
    if (!lost || isShown(lost)) return;
    this.#latest = null;
    const active = document.activeElement;
    const hasMovedOn = active && active !== lost && active !== document.body;
    if (hasMovedOn) return;
    for (const node of this.#surroundings.filter(isShown)) {
      const near = [node, ...node.querySelectorAll(FOCUSABLE)].find(takesFocus);
      if (near) return /** @type {HTMLElement} */ (near).focus({ preventScroll: true });
    }
  }
}
