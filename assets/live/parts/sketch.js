// A drawing that Python has made, shown as SVG.

/** @import { Cursor, Drawing, FigureSpec, Shape } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { setAttributes } from "../dom.js";
import { plain } from "../text.js";
import { listenToHandles } from "./handles.js";
import { inColour, withSaving } from "./saving.js";
import { handleOf, redraw, SVG } from "./shapes.js";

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
  listenToHandles(root, view, () => current, handleOf);

  const node = withSaving(root, spec.label, () => current && standalone(root, current));
  node.classList.add("frame");
  // The style sheet needs the drawing's scale, to keep its words from becoming too small to read.
  const rescale = () => current && root.style.setProperty("--scale", String(root.clientWidth / current.width || 1));
  const resizing = new ResizeObserver(rescale);
  resizing.observe(node);

  return {
    node,
    close: () => resizing.disconnect(),
    control: root,
    draw(drawing) {
      const isResized = drawing && (drawing.width !== current?.width || drawing.height !== current?.height);
      current = drawing;
      if (isResized) {
        root.setAttribute("viewBox", `0 0 ${drawing.width} ${drawing.height}`);
        node.style.setProperty("--aspect", String(drawing.width / drawing.height));
        rescale();
      }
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
