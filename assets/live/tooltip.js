// The one tooltip. It explains an element with `data-term` from the glossary, on hover, on focus or on a tap.

/** @import { Text } from "./contract.d.ts" */
import { clamp, el, targetOf } from "./dom.js";
import { CLICKABLE, setText } from "./text.js";

const GAP = 8; // pixels, both from the term and from the window's edges

export class Tooltip {
  node = el("div", { class: "tip", id: "live-tip", role: "tooltip", hidden: "" });
  /** @type {Record<string, Text>} */
  glossary = {};
  /** @type {Element | null} The term that it is explaining. */
  #term = null;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal It ends the listening.
   */
  constructor(root, signal) {
    /** @param {Event} event */
    const termAt = (event) => targetOf(event).closest("[data-term]");
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch" && !event.buttons && termAt(event)) this.#show(termAt(event));
    });
    root.addEventListener("pointerout", (event) => {
      if (event.pointerType !== "touch" && termAt(event)) this.#hide();
    });
    root.addEventListener("pointerup", (event) => {
      const isTap = event.pointerType === "touch" && !targetOf(event).closest(CLICKABLE);
      if (isTap) this.#show(termAt(event));
    });
    root.addEventListener("focusin", (event) => this.#show(termAt(event)));
    root.addEventListener("focusout", (event) => event.target === this.#term && this.#hide());
    addEventListener("pointerdown", (event) => termAt(event) || this.#hide(), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && this.#hide(), { signal });
    addEventListener("scroll", () => this.follow(), { signal, capture: true });
    addEventListener("resize", () => this.follow(), { signal });
  }

  /** Moves to its term, or hides if the term has left the screen. */
  follow() {
    if (!this.#term) return;
    const term = this.#term.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    if (!term.width || term.bottom < 0 || term.top > clientHeight) return this.#hide();
    const { width, height } = this.node.getBoundingClientRect();
    const fitsBelow = term.bottom + height + 2 * GAP <= clientHeight;
    const top = fitsBelow ? term.bottom + GAP : term.top - GAP - height;
    this.node.style.top = `${Math.max(GAP, top)}px`;
    this.node.style.left = `${clamp(term.left, GAP, clientWidth - width - GAP)}px`;
  }

  /** @param {Element | null} term */
  #show(term) {
    this.#hide();
    const meaning = this.glossary[term?.getAttribute("data-term") ?? ""];
    if (!term || !meaning) return;
    this.#term = term;
    term.setAttribute("aria-describedby", this.node.id);
    setText(this.node, meaning);
    for (const inner of this.node.querySelectorAll("[tabindex]")) inner.removeAttribute("tabindex");
    this.node.hidden = false;
    this.follow();
  }

  #hide() {
    this.#term?.removeAttribute("aria-describedby");
    this.#term = null;
    this.node.hidden = true;
  }
}
