// A drawing as text. A stroke is its tool's letter and then its points, a byte for x and one for y, in base64url.
// Strokes are joined by dots. pages/shared/strokes.py turns them into the network's pixels.

import { contextOf, el, takingArrows } from "../dom.js";
import { colour } from "../pixels.js";

/** Points lie in a square of this side. */
export const BOX = 256;
export const DRAW = "d";
export const ERASE = "e";
export const HIDE = "h";

/** @type {Record<string, string>} The others paint weights that ask for ink and for paper, and scribble. */
const COLOURS = { [DRAW]: "ink", [ERASE]: "paper", [HIDE]: "unknown", i: "for", p: "against-soft", s: "scribble" };

/**
 * @param {string} tool
 * @param {number[]} points They are flat: x, y, x, y.
 */
export function writeStroke(tool, points) {
  const base64 = btoa(String.fromCharCode(...points));
  return tool + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} stroke */
function readStroke(stroke) {
  const base64 = stroke.slice(1).replaceAll("-", "+").replaceAll("_", "/");
  return { tool: stroke[0], points: Array.from(atob(base64), (letter) => letter.charCodeAt(0)) };
}

/**
 * A canvas for strokes, which takes the pointer and the keys.
 * @param {string} label
 */
export function strokeCanvas(label) {
  return takingArrows(el("canvas", { width: 2 * BOX, height: 2 * BOX }), label);
}

/**
 * Paints these strokes in place of whatever the canvas held.
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} strokes
 * @param {Record<string, number>} widths
 */
export function paintStrokes(canvas, strokes, widths) {
  const context = contextOf(canvas);
  const scale = canvas.width / BOX;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.clearRect(0, 0, BOX, BOX);
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { tool, points } of strokes.map(readStroke)) {
    context.strokeStyle = colour(COLOURS[tool]);
    context.lineWidth = widths[tool];
    context.beginPath();
    // A line of no length is not painted, so the offset lets a single point make a dot.
    context.moveTo(points[0] + 0.01, points[1]);
    for (let index = 0; index < points.length; index += 2) context.lineTo(points[index], points[index + 1]);
    context.stroke();
  }
}
