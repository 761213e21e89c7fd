// A drawing that Python has made, shown as SVG.

/** @import { Cursor, Drawing, FigureSpec, Handle, Shape } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { setAttributes } from "../dom.js";
import { plain } from "../text.js";
import { listenToHandles } from "./handles.js";
import { inColour, withSaving } from "./saving.js";

const SVG = "http://www.w3.org/2000/svg";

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
 */
function redraw(layer, shapes) {
  const nodes = [...layer.children];
  for (const spare of nodes.splice(shapes.length)) spare.remove();
  shapes.forEach((shape, index) => {
    const [tag] = shape;
    const old = nodes.at(index);
    const node = old?.tagName === tag ? old : document.createElementNS(SVG, tag);
    if (!old) layer.append(node);
    else if (old !== node) old.replaceWith(node);
    update(node, shape);
  });
}

/**
 * @param {Cursor} cursor
 * @param {number} step
 * @returns {Shape}
 */
function marker({ places, colour }, step) {
  const at = Math.min(2 * step, places.length - 2);
  const looks = { r: 6, fill: colour, stroke: "var(--paper)", "stroke-width": 2 };
  return ["circle", { cx: places[at], cy: places[at + 1], ...looks }, "", null];
}

/**
 * A copy that carries what the style sheet gave it.
 * @param {SVGSVGElement} root
 * @param {Drawing} drawing
 */
function standalone(root, { width, height }) {
  const copy = /** @type {SVGSVGElement} */ (root.cloneNode(true));
  setAttributes(copy, { width, height, "font-family": "sans-serif", style: "background:var(--paper)" });
  for (const text of copy.querySelectorAll("text")) text.setAttribute("dominant-baseline", "central");
  return { svg: inColour(new XMLSerializer().serializeToString(copy)), width, height };
}

/**
 * @param {FigureSpec} spec
 * @param {View} view
 * @returns {Part<Drawing>}
 */
export function sketch(spec, view) {
  const root = document.createElementNS(SVG, "svg");
  const shapes = document.createElementNS(SVG, "g");
  const cursors = document.createElementNS(SVG, "g");
  setAttributes(root, { role: "group", "aria-label": plain(spec.label) });
  setAttributes(cursors, { "pointer-events": "none" });
  root.append(shapes, cursors);
  /** @type {Drawing | null} */
  let current = null;
  listenToHandles(root, view, () => current, (node) => drawn.get(node)?.handle ?? null);

  return {
    node: withSaving(root, spec.label, () => current && standalone(root, current)),
    control: root,
    draw(drawing) {
      current = drawing;
      if (drawing) root.setAttribute("viewBox", `0 0 ${drawing.width} ${drawing.height}`);
      const takesDrags = drawing?.drops || drawing?.shapes.some(([, , , handle]) => handle?.drags);
      root.classList.toggle("handled", Boolean(takesDrags));
      redraw(shapes, drawing?.shapes ?? []);
      redraw(cursors, []);
    },
    frame(drawing, step) {
      redraw(cursors, drawing.cursors.map((cursor) => marker(cursor, step)));
    },
  };
}
