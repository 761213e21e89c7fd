// Small helpers for building elements and reading events.

/** @import { Text } from "./contract.d.ts" */
import { setText } from "./text.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Sets those attributes that differ. One that is null or undefined is removed.
 * @param {Element} node
 * @param {Attributes} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/**
 * @param {Text} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function textButton(label, act, attributes) {
  const node = el("button", attributes);
  node.addEventListener("click", () => act());
  return setText(node, label);
}

/**
 * Makes `items` as long as `count`, and their nodes the children of `parent`.
 * Items are reused, so that the focus and a pointer's capture survive an update.
 * @template {{ node: Element }} Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {number} count
 * @param {(index: number) => Item} make
 */
export function resize(parent, items, count, make) {
  for (const { node } of items.splice(count)) node.remove();
  while (items.length < count) {
    const item = make(items.length);
    items.push(item);
    parent.append(item.node);
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {Event} event */
export const targetOf = ({ target }) => (target instanceof Element ? target : document.documentElement);

/**
 * A pointer's place in `node`, from 0 to 1 each way.
 * @param {Element} node
 * @param {MouseEvent} event
 */
export function placeIn(node, event) {
  const box = node.getBoundingClientRect();
  const across = (event.clientX - box.left) / box.width;
  const down = (event.clientY - box.top) / box.height;
  return [clamp(across, 0, 1), clamp(down, 0, 1)];
}

/** @type {Record<string, [right: number, down: number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes a canvas one that takes the focus and the arrow keys.
 * @param {HTMLCanvasElement} canvas
 * @param {string} label
 */
export function takingArrows(canvas, label) {
  setAttributes(canvas, { tabindex: 0, role: "application", "aria-label": label, "data-arrows": "" });
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Adds a script or a style sheet to the document, and resolves to whether it loaded.
 * @param {HTMLScriptElement | HTMLLinkElement} node
 * @returns {Promise<boolean>}
 */
export function load(node) {
  return new Promise((resolve) => {
    node.onload = () => resolve(true);
    node.onerror = () => resolve(false);
    document.head.append(node);
  });
}

/**
 * Downloads a file.
 * @param {string} name
 * @param {Blob} blob
 */
export function save(name, blob) {
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
