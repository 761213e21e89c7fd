// A chart that Python has plotted. It fills its room, and may be the run's scrubber.

/** @import { Plotted, ScrubbingSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el, resize, setAttributes } from "../dom.js";
import { plain, setText } from "../text.js";
import { inColour, withSaving } from "./saving.js";
import { redraw, SVG } from "./shapes.js";
import { scrubber } from "./transport.js";

const SAVED = { width: 720, height: 420, left: 84, top: 40, right: 24, bottom: 60 };

/**
 * The chart as a document of its own, with its axes' names and its legend written into it.
 * @param {SVGSVGElement} root
 * @param {Plotted} plotted
 */
function standalone(root, { x_name, y_name, legend }) {
  const { width, height, left, top, right, bottom } = SAVED;
  const copy = /** @type {SVGSVGElement} */ (root.cloneNode(true));
  setAttributes(copy, {
    x: left,
    y: top,
    width: width - left - right,
    height: height - top - bottom,
    overflow: "visible",
  });
  for (const line of copy.querySelectorAll("polyline")) line.setAttribute("vector-effect", "non-scaling-stroke");
  const page = document.createElementNS(SVG, "svg");
  setAttributes(page, {
    width,
    height,
    "font-family": "sans-serif",
    "font-size": 14,
    style: "background:var(--paper)",
  });
  const named = { "text-anchor": "middle", fill: "var(--text)" };
  redraw(page, [
    ["text", { ...named, x: (left + width - right) / 2, y: height - 16 }, x_name, null],
    ["text", { ...named, transform: `translate(16,${(top + height - bottom) / 2})rotate(-90)` }, y_name, null],
    ["text", { x: left, y: 18 }, "", null],
  ]);
  redraw(
    page.children[2],
    legend.map(({ name, colour }, index) => ["tspan", { fill: colour, dx: index && 16 }, name, null]),
  );
  page.append(copy);
  for (const text of page.querySelectorAll("text")) text.setAttribute("dominant-baseline", "central");
  return { svg: inColour(new XMLSerializer().serializeToString(page)), width, height };
}

class LegendEntry {
  swatch = el("i");
  name = el("span");
  node = el("span", {}, this.swatch, this.name);
}

/**
 * @param {ScrubbingSpec} spec
 * @param {View} view
 * @returns {Part<Plotted>}
 */
export function graph(spec, view) {
  const root = document.createElementNS(SVG, "svg");
  const stretched = document.createElementNS(SVG, "svg");
  const placed = document.createElementNS(SVG, "g");
  const cursor = document.createElementNS(SVG, "g");
  setAttributes(root, { role: "img", "aria-label": plain(spec.label) });
  setAttributes(stretched, { viewBox: "0 0 1000 1000", preserveAspectRatio: "none", overflow: "visible" });
  root.append(stretched, placed, cursor);
  const area = el("div", { class: "area" }, root);
  const scrub = spec.scrubs ? scrubber(view, area) : null;
  if (scrub) area.append(scrub.input);
  const legend = el("div", { class: "legend" });
  const xName = el("div", { class: "x-name" });
  const yName = el("span");
  const chart = el("div", { class: "graph" }, legend, el("div", { class: "y-name" }, yName), area, xName);
  /** @type {LegendEntry[]} */
  const entries = [];
  /** @type {Plotted | null} */
  let current = null;

  return {
    node: withSaving(chart, spec.label, () => current && standalone(root, current)),
    control: root,
    draw(plotted) {
      current = plotted;
      redraw(stretched, plotted?.stretched ?? [], true);
      redraw(placed, plotted?.placed ?? [], true);
      if (!plotted?.cursor) redraw(cursor, []);
      setText(xName, plotted?.x_name ?? "");
      setText(yName, plotted?.y_name ?? "");
      if (plotted) setAttributes(area, { style: `--margin: ${plotted.margin}` });
      resize(legend, entries, plotted?.legend.length ?? 0, () => new LegendEntry());
      plotted?.legend.forEach(({ name, colour, dashed }, index) => {
        setText(entries[index].name, name);
        setAttributes(entries[index].swatch, { style: `color: ${colour}`, class: dashed ? "dashed" : null });
      });
    },
    sync: () => scrub?.sync(),
    frame(plotted, step) {
      if (!plotted.cursor) return;
      const { places, colour } = plotted.cursor;
      const at = Math.min(2 * step, places.length - 2);
      const [x, y] = [places[at], places[at + 1]];
      // What has not been played yet is faded.
      const veil = { x: `${x}%`, y: -3, width: `${100.5 - x}%`, height: "100%", fill: "var(--paper)", opacity: 0.65 };
      const dot = { cx: `${x}%`, cy: `${y}%`, r: "0.5em", fill: colour, stroke: "var(--paper)", "stroke-width": 2 };
      redraw(cursor, [["rect", veil, "", null], ["circle", dot, "", null]]);
    },
  };
}
