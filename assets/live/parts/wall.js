// A wall of small pictures that light up. Where their ink lies is worked out once, and each step only changes its
// colour and the colour behind it.

/** @import { Bricks, Lights, WallSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { contextOf, el, takingArrows } from "../dom.js";
import { lookup } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";
import { EMPTY, Grid, Pointing } from "./grid.js";

const SMOOTH_FROM = 300; // A canvas with fewer pixels across is enlarged, and so is kept crisp.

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
  #image;
  /** @type {number[][]} For each brick, the pixels of the picture that its ink covers. */
  #inked;

  /** @param {Bricks} bricks */
  constructor(bricks) {
    const { rows, columns, numbers } = bricks;
    this.bricks = bricks;
    this.across = Math.ceil(Math.sqrt(numbers.length));
    const cell = Math.max(rows, columns) + 2;
    const side = this.across * cell;
    this.#image = new ImageData(side, side);
    this.#inked = Array.from(numbers, (_, index) => {
      const top = Math.floor(index / this.across) * cell + ((cell - rows) >> 1);
      const left = (index % this.across) * cell + ((cell - columns) >> 1);
      /** @type {number[]} */
      const places = [];
      inkOf(bricks, index).forEach((isInk, pixel) => {
        if (isInk) places.push((top + Math.floor(pixel / columns)) * side + left + (pixel % columns));
      });
      return places;
    });
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Uint8Array} levels
   */
  paint(canvas, levels) {
    const { width, data } = this.#image;
    const packed = new Uint32Array(data.buffer);
    const table = lookup("glowing-ink");
    this.#inked.forEach((places, index) => {
      for (const place of places) packed[place] = table[levels[index]];
    });
    if (canvas.width !== width) canvas.width = canvas.height = width;
    canvas.classList.toggle("smooth", width >= SMOOTH_FROM);
    contextOf(canvas).putImageData(this.#image, 0, 0);
  }
}

/**
 * Paints the colour behind each brick, as one pixel.
 * @param {HTMLCanvasElement} canvas
 * @param {number} across
 * @param {Uint8Array} levels
 */
function paintGlow(canvas, across, levels) {
  if (canvas.width !== across) canvas.width = canvas.height = across;
  const image = new ImageData(across, across);
  const packed = new Uint32Array(image.data.buffer);
  const table = lookup("glow");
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
  const face = takingArrows(el("canvas"), label);
  /** @type {Stencil | null} */
  let stencil = null;
  /** @type {Lights | null} */
  let lights = null;
  /** @type {Uint8Array | null} The levels on screen. */
  let shown = null;

  const pointing = new Pointing(face, {
    pointed(index) {
      const bricks = index < 0 ? undefined : stencil?.bricks;
      view.pointedAt = bricks ? { ink: inkOf(bricks, index), caption: bricks.captions[index] } : null;
      view.stage.paint();
    },
    picked(index) {
      const number = stencil?.bricks.numbers[index];
      pointing.point(-1);
      view.set({ ...spec.also, [spec.setting]: number }, { play: true });
    },
    nameOf: (index) => plain(stencil?.bricks.captions[index] ?? ""),
  });
  const sheet = el("div", { class: "picture wall" }, glow, face, pointing.mark);

  return {
    node: el("div", { class: "frame" }, sheet, pointing.spoken),
    control: face,
    draw(data) {
      lights = data;
      shown = null;
    },
    sync() {
      const bricks = lights?.bricks ?? /** @type {Bricks | null | undefined} */ (view.stage.read(spec.once));
      // The lights and the bricks come in different replies. Until they match, the old wall stays up.
      if (lights && lights.key !== bricks?.key) return;
      if (!bricks) {
        stencil = null;
        pointing.grid = EMPTY;
        glow.width = face.width = 1;
        return;
      }
      if (stencil?.bricks.key !== bricks.key) {
        stencil = new Stencil(bricks);
        pointing.grid = new Grid(bricks.numbers.length, stencil.across, stencil.across);
        shown = null;
      }
      const count = bricks.numbers.length;
      const start = lights ? Math.min(view.player.step * count, lights.levels.length - count) : 0;
      // Before a lecture card is revealed, the wall shows what is stored, but not what responds.
      const lit = view.heldAt === null ? lights : null;
      const row = lit?.levels.subarray(start, start + count) ?? new Uint8Array(count);
      const levels = lights?.bricks ? row : row.map((_, brick) => row[bricks.numbers[brick] - 1]);
      if (!shown?.every((level, index) => level === levels[index])) {
        paintGlow(glow, stencil.across, levels);
        stencil.paint(face, levels);
      }
      shown = levels;
    },
  };
}
