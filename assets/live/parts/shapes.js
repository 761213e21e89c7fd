// Keeping SVG elements in step with the shapes that Python sends.

/** @import { Handle, Shape } from "../contract.d.ts" */
import { plain } from "../text.js";

export const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, { attributes: Shape[1], handle: Handle | null }>} What each element was last given. */
const drawn = new WeakMap();

/**
 * The attributes that make a shape a control.
 * @param {Handle} handle
 * @returns {Shape[1]}
 */
function asControl({ label, drags }) {
  const attributes = { tabindex: 0, role: "button", "aria-label": plain(label) };
  return drags ? { ...attributes, "data-arrows": "" } : attributes;
}

/**
 * @param {Element} node
 * @param {Shape} shape
 */
function update(node, [, own, text, handle]) {
  const attributes = handle ? { ...own, ...asControl(handle) } : own;
  const before = drawn.get(node)?.attributes ?? {};
  for (const name in before) {
    if (!(name in attributes)) node.removeAttribute(name);
  }
  for (const name in attributes) {
    if (attributes[name] !== before[name]) node.setAttribute(name, String(attributes[name]));
  }
  const written = plain(text);
  if (node.textContent !== written) node.textContent = written;
  drawn.set(node, { attributes, handle });
}

/**
 * Elements are reused, so that a handle keeps the focus.
 * @param {Element} layer
 * @param {Shape[]} shapes
 * @param {boolean} [keepsSpares] For a layer whose count wavers during a drag: hiding is far cheaper than removing.
 */
export function redraw(layer, shapes, keepsSpares = false) {
  const nodes = [...layer.children];
  for (const spare of nodes.splice(shapes.length)) {
    if (keepsSpares) update(spare, [spare.tagName, { display: "none" }, "", null]);
    else spare.remove();
  }
  shapes.forEach((shape, index) => {
    const [tag] = shape;
    const old = nodes.at(index);
    const node = old?.tagName === tag ? old : document.createElementNS(SVG, tag);
    if (!old) layer.append(node);
    else if (old !== node) old.replaceWith(node);
    update(node, shape);
  });
}

/** @param {Element} node */
export const handleOf = (node) => drawn.get(node)?.handle ?? null;
