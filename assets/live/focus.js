// When the focused control goes away, the keyboard carries on from its neighbour and not from the top of the page.

const FOCUSABLE = "button, input:not([type=file]), select, summary, [tabindex='0']";

/** @param {Element} node */
const isShown = (node) => node.isConnected && !node.closest("[hidden], dialog:not([open])");

export class Focus {
  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {Element[]} The control that last had the focus, and the elements around it. */
    this.chain = [];
    /** @type {Element[]} The same, for the last control that was not in a notice. */
    this.onPage = [];
    root.addEventListener("focusin", (event) => {
      this.chain = /** @type {Element[]} */ (event.composedPath()).filter((node) => node instanceof Element && root.contains(node));
      if (!this.chain[0].closest(".notices")) this.onPage = this.chain;
    });
  }

  rescue() {
    const [lost] = this.chain;
    if (!lost || isShown(lost)) return;
    this.chain = [];
    if (![document.body, lost].includes(document.activeElement ?? lost)) return;
    for (const node of this.onPage.filter(isShown)) {
      const near = [node, ...node.querySelectorAll(FOCUSABLE)].find((each) => each.matches(FOCUSABLE) && each.getClientRects().length);
      if (near) return /** @type {HTMLElement} */ (near).focus({ preventScroll: true });
    }
  }
}
