// The pad. A stroke is its tool's letter and then its points, a byte for x and one for y, in base64url;
// strokes are joined by dots. pages/shared/strokes.py turns them into pixels.

import { ARROWS, el, placeIn } from "../dom.js";
import { colour, paintPicture } from "../pixels.js";
import { session } from "../storage.js";
import { undo } from "./controls.js";

const TOOLS = { d: ["Draw", "ink"], e: ["Erase", "paper"], h: ["Hide", "unknown"] };
const encode = (bytes) => btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const decode = (text) => Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
const CARRIED = ["strokes", "picture", "negative", "whole", "framed"];

function paintStrokes(context, strokes, widths) {
  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  for (const stroke of strokes) {
    const bytes = decode(stroke.slice(1));
    Object.assign(context, { strokeStyle: colour(TOOLS[stroke[0]][1]), lineWidth: widths[stroke[0]] });
    context.beginPath();
    context.moveTo(bytes[0] + 0.01, bytes[1]);
    for (let index = 0; index < bytes.length; index += 2) context.lineTo(bytes[index], bytes[index + 1]);
    context.stroke();
  }
}

export function pad(spec, view) {
  const { fresh, widths, longest } = spec;
  const drawing = () => view.settings.source === fresh.source;
  const pick = (names) => Object.fromEntries(names.map((name) => [name, view.settings[name]]));
  let [tool, points, earlier, shown, pen] = ["d", null, "", null, [128, 128]];

  // A drawing made on another page since this one was left comes along.
  const carried = session.get("drawing");
  if (view.start.left && carried?.time > view.start.time) Object.assign(view.settings, fresh, carried.values);
  let lastCarried = JSON.stringify(pick(CARRIED));

  const extend = (x, y, also = {}) => {
    if (points.length && Math.abs(x - points.at(-2)) + Math.abs(y - points.at(-1)) < 3) return;
    const strokes = earlier + tool + encode([...points, x, y]);
    if (strokes.length > longest) return view.shell.notify("The pad is full. Undo a stroke or clear it.", "bad");
    points.push(x, y);
    view.set({ ...also, strokes, ...("step" in view.settings && { step: -1 }) });
  };
  const begin = (x, y) => {
    view.player.stop();
    view.autoplay = false;
    // The pen starts a drawing of one's own; the eraser and the veil work on whatever is there.
    const afresh = tool === "d" && !drawing() && !view.settings.strokes;
    [points, earlier] = [[], view.settings.strokes && `${view.settings.strokes}.`];
    view.drag(true);
    extend(x, y, afresh ? fresh : pick(["source"]));
  };
  const end = () => {
    points = null;
    view.drag(false);
    view.paint();
  };

  const [base, canvas] = [el("canvas", { width: 1, height: 1 }), el("canvas", { width: 512, height: 512, tabindex: 0, role: "application", "data-arrows": "", "data-testid": "pad" })];
  canvas.ariaLabel = "Drawing pad. Arrow keys move the pen; Space puts it down or lifts it.";
  const place = (event) => placeIn(canvas, event).map((share) => Math.round(share * 255));
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary || event.button) return;
    canvas.setPointerCapture(event.pointerId);
    begin(...place(event));
  };
  canvas.onpointermove = (event) => points && event.isPrimary && event.buttons && extend(...place(event));
  canvas.onpointerup = canvas.onpointercancel = canvas.onblur = (event) => event.isPrimary !== false && points && end();
  const nib = el("div", { class: "nib" });
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " ") return;
    event.preventDefault();
    if (arrow) pen = pen.map((at, axis) => Math.max(0, Math.min(255, at + 12 * arrow[axis])));
    nib.style.cssText = `left:${pen[0] / 2.55}%;top:${pen[1] / 2.55}%`;
    if (!arrow) points ? end() : begin(...pen);
    else if (points) extend(...pen);
  };

  const history = undo({}, view);
  const buttons = Object.entries(TOOLS).map(([letter, [label]]) => el("button", { "data-value": letter, "data-testid": label.toLowerCase(), onclick: () => choose(letter) }, label));
  const choose = (letter) => buttons.forEach((button) => (button.ariaPressed = button.dataset.value === (tool = letter)));
  choose(tool);
  const invitation = el("span", { class: "invitation" }, "Draw here");
  const tools = el(
    "div",
    { class: "row tools" },
    el("div", { class: "segments secondary", role: "group", "aria-label": "Tool" }, ...buttons),
    history.node,
    el("button", { "data-testid": "clear", onclick: () => (choose("d"), view.set({ ...fresh })) }, "Clear"),
  );

  const sheet = el("div", { class: "picture" }, base, canvas, nib, invitation);
  let painted;
  return {
    node: el("div", { class: "stack pad" }, sheet, tools),
    draw(data) {
      shown = data;
      painted = null;
      sheet.style.setProperty("--aspect", data.columns / data.rows);
      if (data.under) paintPicture(base, data.under);
    },
    sync({ strokes, picture }) {
      history.sync();
      // A picked digit comes back from the server with its strokes applied; a drawing is shown as it was drawn.
      const all = strokes ? strokes.split(".") : [];
      const over = drawing() ? all : points ? all.slice(-1) : [];
      base.hidden = !shown?.under || shown.drawing !== drawing() || (drawing() && !picture);
      invitation.hidden = !drawing() || Boolean(strokes || picture);
      const values = pick(CARRIED);
      if (drawing() && JSON.stringify(values) !== lastCarried) session.set("drawing", { values, time: Date.now() });
      lastCarried = JSON.stringify(values);
      if (painted === over.join()) return;
      painted = over.join();
      const context = canvas.getContext("2d");
      context.setTransform(2, 0, 0, 2, 0, 0);
      context.clearRect(0, 0, 256, 256);
      paintStrokes(context, over, widths);
    },
  };
}
