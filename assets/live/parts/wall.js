// A wall of small pictures that light up. The pictures are drawn once, as a stencil, and each step only changes the
// colours behind it and in it.

/** @import { Bricks, Lights, WallSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { ARROWS, clamp, contextOf, el, placeIn } from "../dom.js";
import { lookup } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";

const ROUGH_SIDE = 600; // pixels across the canvas

/**
 * One picture's pixels: 1 for ink and 0 for paper.
 * @param {Bricks} bricks
 * @param {number} index
 */
function inkOf({ bits, rows, columns, numbers }, index) {
  const start = index * (bits.length / numbers.length);
  const ink = new Uint8Array(rows * columns);
  for (let pixel = 0; pixel < ink.length; pixel++) ink[pixel] = (bits[start + (pixel >> 3)] >> (7 - (pixel & 7))) & 1;
  return ink;
}

/** The bricks laid out in a square: all their ink, as one picture that is clear elsewhere. */
class Stencil {
  bricks;
  across;
  canvas;

  /** @param {Bricks} bricks */
  constructor(bricks) {
    const { rows, columns, numbers } = bricks;
    this.bricks = bricks;
    this.across = Math.ceil(Math.sqrt(numbers.length));
    const cell = Math.max(rows, columns) + 2;
    const side = this.across * cell;
    const image = new ImageData(side, side);
    numbers.forEach((_, index) => {
      const top = Math.floor(index / this.across) * cell + ((cell - rows) >> 1);
      const left = (index % this.across) * cell + ((cell - columns) >> 1);
      const ink = inkOf(bricks, index);
      for (let pixel = 0; pixel < ink.length; pixel++) {
        if (ink[pixel]) {
          image.data[4 * ((top + Math.floor(pixel / columns)) * side + left + (pixel % columns)) + 3] = 255;
        }
      }
    });
    this.canvas = el("canvas", { width: side, height: side });
    contextOf(this.canvas).putImageData(image, 0, 0);
  }
}

/**
 * Paints one pixel for each brick.
 * @param {HTMLCanvasElement} canvas
 * @param {number} across
 * @param {Uint8Array} levels
 * @param {string} palette
 */
function paintLevels(canvas, across, levels, palette) {
  if (canvas.width !== across) canvas.width = canvas.height = across;
  const image = new ImageData(across, across);
  const packed = new Uint32Array(image.data.buffer);
  const table = lookup(palette);
  levels.forEach((level, index) => (packed[index] = table[level]));
  contextOf(canvas).putImageData(image, 0, 0);
}

/**
 * @param {WallSpec} spec
 * @param {View} view
 * @returns {Part<Lights>}
 */
export function wall(spec, view) {
  const label = say("pick_on_wall", { wall: plain(spec.label) });
  const glow = el("canvas", { width: 1, height: 1 });
  const inks = el("canvas");
  const face = el("canvas", {
    class: "smooth",
    tabindex: 0,
    role: "application",
    "aria-label": label,
    "data-arrows": "",
  });
  const mark = el("div", { class: "mark", hidden: "" });
  const spoken = el("span", { class: "unseen", role: "status" });
  /** @type {Stencil | null} */
  let stencil = null;
  /** @type {Lights | null} */
  let lights = null;
  /** @type {Uint8Array | null} The levels on screen. */
  let shown = null;
  let pointed = -1;

  /** @param {number} index */
  function point(index) {
    const isBrick = stencil && index >= 0 && index < stencil.bricks.numbers.length;
    if ((isBrick ? index : -1) === pointed) return;
    pointed = isBrick ? index : -1;
    mark.hidden = !isBrick;
    view.pointedAt = null;
    if (stencil && isBrick) {
      const size = 100 / stencil.across;
      mark.style.cssText = `width:${size}%;left:${size * (index % stencil.across)}%;top:${
        size * Math.floor(index / stencil.across)
      }%`;
      view.pointedAt = { ink: inkOf(stencil.bricks, index), caption: stencil.bricks.captions[index] };
    }
    view.stage.paint();
  }

  /** @param {MouseEvent} event */
  function brickAt(event) {
    const across = stencil?.across ?? 1;
    const [column, row] = placeIn(face, event).map((share) => Math.min(across - 1, Math.floor(share * across)));
    return row * across + column;
  }

  /** @param {number} index */
  function pick(index) {
    const number = stencil?.bricks.numbers[index];
    point(-1);
    if (number !== undefined) view.set({ ...spec.also, [spec.setting]: number }, { play: true });
  }

  face.onpointermove = (event) => event.pointerType !== "touch" && point(brickAt(event));
  face.onpointerleave = face.onblur = () => point(-1);
  face.onclick = (event) => pick(brickAt(event));
  face.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!stencil || (!arrow && event.key !== "Enter")) return;
    event.preventDefault();
    if (!arrow) return pick(pointed);
    const next = pointed < 0 ? 0 : pointed + arrow[0] + arrow[1] * stencil.across;
    point(clamp(next, 0, stencil.bricks.numbers.length - 1));
    spoken.textContent = plain(view.pointedAt?.caption ?? "");
  };

  /**
   * @param {Stencil} cut
   * @param {Uint8Array} levels
   */
  function paint({ canvas, across }, levels) {
    paintLevels(glow, across, levels, "glow");
    paintLevels(inks, across, levels, "glowing-ink");
    const side = canvas.width * Math.ceil(ROUGH_SIDE / canvas.width);
    if (face.width !== side) face.width = face.height = side;
    const context = contextOf(face);
    context.imageSmoothingEnabled = false;
    context.globalCompositeOperation = "copy";
    context.drawImage(inks, 0, 0, side, side);
    context.globalCompositeOperation = "destination-in";
    context.drawImage(canvas, 0, 0, side, side);
  }

  return {
    node: el("div", { class: "frame" }, el("div", { class: "picture wall" }, glow, face, mark), spoken),
    control: face,
    draw(data) {
      lights = data;
      shown = null;
    },
    sync() {
      const bricks = lights?.bricks ?? /** @type {Bricks | null | undefined} */ (view.stage.read(spec.bricks));
      // The lights and the bricks come in different replies. Until they match, the old wall stays up.
      if (lights && lights.key !== bricks?.key) return;
      if (!bricks) {
        stencil = null;
        glow.width = face.width = 1;
        return;
      }
      if (stencil?.bricks.key !== bricks.key) {
        stencil = new Stencil(bricks);
        shown = null;
      }
      const count = bricks.numbers.length;
      const start = lights ? Math.min(view.player.step * count, lights.levels.length - count) : 0;
      // Before a lecture card is revealed, the wall shows what is stored, but not what responds.
      const lit = view.heldAt === null ? lights : null;
      const levels = lit?.levels.subarray(start, start + count) ?? new Uint8Array(count);
      if (!shown?.every((level, index) => level === levels[index])) paint(stencil, levels);
      shown = levels;
    },
  };
}
