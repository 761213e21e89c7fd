// Tiles that morph in place as a setting changes, each in a ring. They share one canvas, and their pictures for every
// value come once, so they follow a drag with no reply.

/** @import { MosaicSpec, Pictures, Rings } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { ARROWS, calm, contextOf, el, takingArrows } from "../dom.js";
import { lookup, pixelsOf } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";
import { rangeOf } from "./controls.js";
import { EMPTY, Grid } from "./grid.js";

const RING = 2; // pixels
const CATCHING_UP = 0.25; // After a jump, each frame goes this share of the way that is left.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} across
 * @param {Pictures} frames
 * @param {number} frame
 * @param {Rings} rings
 */
function paintTiles(canvas, across, frames, frame, { levels, replaced, replacements }) {
  const { rows, columns } = frames;
  const [wide, tall] = [columns + 2 * RING, rows + 2 * RING];
  const image = new ImageData(across * wide, Math.ceil(levels.length / across) * tall);
  const packed = new Uint32Array(image.data.buffer);
  const [table, ringColours] = [lookup(frames.palette), lookup("ink")];
  levels.forEach((level, tile) => {
    const place = replaced.indexOf(tile);
    const pixels = replacements && place >= 0
      ? pixelsOf(replacements, place)
      : pixelsOf(frames, frame * levels.length + tile);
    const corner = Math.floor(tile / across) * tall * image.width + (tile % across) * wide;
    for (let row = 0; row < tall; row++) {
      const start = corner + row * image.width;
      // A ring leaves out its corners, and so looks rounded.
      const inset = row === 0 || row === tall - 1 ? 1 : 0;
      if (level) packed.fill(ringColours[level], start + inset, start + wide - inset);
      if (row < RING || row >= RING + rows) continue;
      const source = (row - RING) * columns;
      for (let column = 0; column < columns; column++) packed[start + RING + column] = table[pixels[source + column]];
    }
  });
  if (canvas.width !== image.width) Object.assign(canvas, { width: image.width, height: image.height });
  contextOf(canvas).putImageData(image, 0, 0);
}

/**
 * @param {MosaicSpec} spec
 * @param {View} view
 * @returns {Part<Rings>}
 */
export function mosaic(spec, view) {
  const { across } = spec;
  const label = say("pick_a_tile", { mosaic: plain(spec.label) });
  const canvas = takingArrows(el("canvas", { class: "smooth", width: 1, height: 1 }), label);
  const mark = el("div", { class: "mark", hidden: "" });
  const node = el("div", { class: "frame" }, el("div", { class: "picture mosaic" }, canvas, mark));
  const first = rangeOf(view.page.settings[spec.follows])?.low ?? 0;
  /** @type {Rings | null} */
  let rings = null;
  /** @type {Pictures | null | undefined} */
  let frames;
  let frame = view.settings[spec.follows] - first;
  let request = 0;
  let grid = EMPTY;

  /** @param {number} tile */
  function pick(tile) {
    if (rings && tile >= 0) view.set({ [spec.setting]: 1 + tile });
  }
  canvas.onclick = (event) => pick(grid.cellAt(canvas, event));
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || !rings) return;
    event.preventDefault();
    const from = view.settings[spec.setting] ? view.settings[spec.setting] - 1 : rings.chosen;
    pick(grid.beside(from, arrow));
  };

  function paint() {
    request = 0;
    if (!rings || !frames) return;
    const gap = view.settings[spec.follows] - first - frame;
    const jumps = calm.matches || view.dragging;
    frame += jumps ? gap : Math.sign(gap) * Math.ceil(CATCHING_UP * Math.abs(gap));
    // Before a lecture card is revealed, it shows the tiles but not their rings.
    const shown = view.heldAt === null ? rings : { ...rings, levels: rings.levels.map(() => 0) };
    paintTiles(canvas, across, frames, frame, shown);
    if (frame !== view.settings[spec.follows] - first) paintSoon();
  }
  function paintSoon() {
    request ||= requestAnimationFrame(paint);
  }

  return {
    node,
    control: canvas,
    close: () => cancelAnimationFrame(request),
    draw(data) {
      rings = data;
      mark.hidden = !data;
      if (!data) return;
      grid = new Grid(data.levels.length, across);
      node.style.setProperty("--aspect", String(across / grid.down));
      grid.place(mark, data.chosen);
      paintSoon();
    },
    sync(settings) {
      const latest = /** @type {Pictures | null | undefined} */ (view.stage.read(spec.once));
      if (latest !== frames || frame !== settings[spec.follows] - first) paintSoon();
      frames = latest;
      canvas.classList.toggle("waiting", !frames);
    },
  };
}
