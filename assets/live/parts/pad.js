// The drawing pad: the picture underneath, the strokes over it, and the tools.

/** @import { PadSpec, PadToolsSpec, Underlay, Values } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el, setAttributes, textButton } from "../dom.js";
import { paintPicture } from "../pixels.js";
import { session } from "../storage.js";
import { say } from "../words.js";
import { undo } from "./buttons.js";
import { Pen } from "./pen.js";
import { BOX, DRAW, ERASE, HIDE, paintStrokes } from "./strokes.js";

/** These settings make up a drawing, which goes along from one page to the next. */
const CARRIED = ["strokes", "picture", "negative", "whole", "framed"];

/** @param {Values} settings */
const drawingIn = (settings) => Object.fromEntries(CARRIED.map((name) => [name, settings[name]]));

/**
 * Takes over a drawing that was made on another page since this one was left.
 * @param {PadSpec} spec
 * @param {View} view
 */
function takeCarriedDrawing(spec, view) {
  /** @type {{ values: Values, time: number } | null} */
  const carried = session.get("drawing");
  const { left, time = 0 } = view.start;
  if (left && carried && carried.time > time) Object.assign(view.settings, spec.sets, carried.values);
}

/** @type {WeakMap<View, Pen>} The pen of each view's pad, for its tools. */
const pens = new WeakMap();

/**
 * @param {PadToolsSpec} spec
 * @param {View} view
 * @returns {Part}
 */
export function padTools(spec, view) {
  const history = undo(spec, view);
  const buttons = [
    { tool: DRAW, test: "draw", label: say("draw") },
    { tool: ERASE, test: "erase", label: say("erase") },
    { tool: HIDE, test: "hide", label: say("hide") },
  ].map(({ tool, test, label }) => textButton(label, () => choose(tool), { "data-value": tool, "data-testid": test }));

  /** @param {string} tool */
  function choose(tool) {
    const pen = pens.get(view);
    if (pen) pen.tool = tool;
    for (const button of buttons) setAttributes(button, { "aria-pressed": button.dataset.value === tool });
  }
  function clear() {
    choose(DRAW);
    view.set(spec.sets);
  }

  choose(DRAW);
  const group = el("div", { class: "segments", "data-secondary": "", role: "group", "aria-label": say("tool") });
  group.append(...buttons);
  const clearButton = textButton(say("clear"), clear, { class: "quiet", "data-testid": "clear" });
  return { node: el("div", { class: "row tools" }, group, history.node, clearButton), sync: history.sync };
}

/**
 * @param {PadSpec} spec
 * @param {View} view
 * @returns {Part<Underlay>}
 */
export function pad(spec, view) {
  takeCarriedDrawing(spec, view);
  const base = el("canvas", { width: 1, height: 1 });
  const canvas = el("canvas", {
    width: 2 * BOX,
    height: 2 * BOX,
    tabindex: 0,
    role: "application",
    "aria-label": say("pad"),
    "data-arrows": "",
    "data-testid": "pad",
  });
  const pen = new Pen(canvas, spec, view);
  const invitation = el("span", { class: "invitation" }, say("draw_here"));
  const sheet = el("div", { class: "picture" }, base, canvas, pen.nib, invitation);
  const node = el("div", { class: "frame pad" }, sheet);
  pens.set(view, pen);

  /** @type {Underlay | null} */
  let underlay = null;
  /** @type {string | null} The strokes that are on the canvas. */
  let painted = null;
  let lastDrawing = JSON.stringify(drawingIn(view.settings));

  /** @param {Values} settings */
  function carryDrawing(settings) {
    const values = drawingIn(settings);
    const drawing = JSON.stringify(values);
    if (pen.isOnDrawing && drawing !== lastDrawing) session.set("drawing", { values, time: Date.now() });
    lastDrawing = drawing;
  }

  /**
   * A drawing is shown as it was drawn. A picked digit comes back from the server with its strokes applied,
   * so only the stroke that is under way goes over it.
   * @param {string} strokes
   */
  function showStrokes(strokes) {
    let shown = strokes ? strokes.split(".") : [];
    if (!pen.isOnDrawing) shown = pen.isDown ? shown.slice(-1) : [];
    if (painted === shown.join()) return;
    painted = shown.join();
    paintStrokes(canvas, shown, spec.widths);
  }

  return {
    node,
    draw(data) {
      underlay = data;
      painted = null;
      if (data) node.style.setProperty("--aspect", String(data.columns / data.rows));
      if (data?.picture) paintPicture(base, data.picture);
    },
    sync(settings) {
      const { isOnDrawing } = pen;
      const hasUnderlay = underlay?.picture && underlay.drawing === isOnDrawing;
      const wantsUnderlay = !isOnDrawing || settings.picture;
      base.hidden = !(hasUnderlay && wantsUnderlay);
      invitation.hidden = !isOnDrawing || Boolean(settings.strokes || settings.picture);
      carryDrawing(settings);
      showStrokes(settings.strokes);
    },
  };
}
