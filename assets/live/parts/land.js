// Painting a solid, round piece of land. Python gives its depths and its shaded colours.
// The land's radius is 1. On screen, `across` runs to the right, `towards` to the viewer, and `depth` straight down.

/** @import { Relief } from "../contract.d.ts" */
import { clamp, contextOf } from "../dom.js";

const CHANNELS = 4; // depth, red, green and blue
const DEPTH_UNITS = 30_000; // in one radius, as Python sends them
const BASE = 0.4; // the depth of the land's underside

/**
 * Doubles a square grid's resolution along its rows with cubic curves, and swaps its rows and columns.
 * @param {Float32Array} grid
 * @param {number} rows
 * @param {number} columns
 */
function doubledAndSwapped(grid, rows, columns) {
  const finer = new Float32Array(rows * (2 * columns - 1) * CHANNELS);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const here = (row * columns + column) * CHANNELS;
      const before = column > 0 ? here - CHANNELS : here;
      const next = column < columns - 1 ? here + CHANNELS : here;
      const beyond = column < columns - 2 ? next + CHANNELS : next;
      const target = (2 * column * rows + row) * CHANNELS;
      for (let channel = 0; channel < CHANNELS; channel++) {
        finer[target + channel] = grid[here + channel];
        if (next === here) continue;
        const inner = grid[here + channel] + grid[next + channel];
        const outer = grid[before + channel] + grid[beyond + channel];
        // A curve can overshoot, but no depth is below 0 and no colour is above 255.
        finer[target + rows * CHANNELS + channel] = clamp((9 * inner - outer) / 16, 0, 255);
      }
    }
  }
  return finer;
}

/** The land's depth and colour on a grid that is fine enough to show no facets. */
export class Ground {
  /** @param {Relief} relief */
  constructor({ size, depths, colours, contour_gap }) {
    const coarse = new Float32Array(size * size * CHANNELS);
    for (let point = 0; point < size * size; point++) {
      coarse[CHANNELS * point] = depths[point] / DEPTH_UNITS;
      for (let channel = 0; channel < 3; channel++) {
        coarse[CHANNELS * point + 1 + channel] = colours[3 * point + channel];
      }
    }
    this.size = 2 * size - 1;
    this.grid = doubledAndSwapped(doubledAndSwapped(coarse, size, size), this.size, size);
    this.contourGap = contour_gap;
    // The rim lies just inside the grid, so that every point of the land has four neighbours.
    this.middle = (this.size - 1) / 2;
    this.cellsInRadius = this.middle - 1e-3;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  depthAt(x, y) {
    const column = Math.round(this.middle + x * this.cellsInRadius);
    const row = Math.round(this.middle + y * this.cellsInRadius);
    return this.grid[(row * this.size + column) * CHANNELS];
  }
}

/** A view with no perspective, so that each column of pixels shows one straight cut through the land. */
export class Camera {
  /**
   * @param {number} turn
   * @param {number} tilt Both are in degrees.
   */
  constructor(turn, tilt) {
    const radians = Math.PI / 180;
    this.cos = Math.cos(turn * radians);
    this.sin = Math.sin(turn * radians);
    this.perTowards = Math.sin(tilt * radians);
    this.perDepth = Math.cos(tilt * radians);
    this.height = 2 * this.perTowards + BASE * this.perDepth;
  }

  /**
   * `down` is measured on screen, from the middle of the land's top.
   * @param {ArrayLike<number>} place Its x, y and depth.
   */
  project(place) {
    const across = place[0] * this.cos - place[1] * this.sin;
    const towards = place[0] * this.sin + place[1] * this.cos;
    return { across, towards, down: towards * this.perTowards + place[2] * this.perDepth };
  }

  /**
   * How far down the screen a thing can be seen, before the ground in front of it hides it.
   * @param {Ground} ground
   * @param {number} across
   * @param {number} towards
   */
  skyline(ground, across, towards) {
    const front = Math.sqrt(Math.max(0, 1 - across * across));
    let highest = this.height;
    for (let near = Math.max(towards, -front); near < front; near += 0.01) {
      const depth = ground.depthAt(across * this.cos + near * this.sin, near * this.cos - across * this.sin);
      highest = Math.min(highest, near * this.perTowards + depth * this.perDepth);
    }
    return highest;
  }
}

/**
 * An opaque colour as one number, which is far quicker to store than four bytes are.
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
const packed = (red, green, blue) => (255 << 24) | (blue << 16) | (green << 8) | red;

/**
 * Paints one column of pixels upwards, from the front of the land to its back. Nearer ground hides what lies behind.
 * @param {ImageData} image
 * @param {Int32Array} pixels The image's, packed.
 * @param {number} column
 * @param {Ground} ground
 * @param {Camera} camera
 * @param {number} lineWidth Of the contours, in pixels.
 */
function paintColumn({ data, width, height }, pixels, column, ground, camera, lineWidth) {
  const { grid, size, middle, cellsInRadius, contourGap } = ground;
  const { cos, sin, perTowards, perDepth } = camera;
  const radius = width / 2;
  const across = (column + 0.5) / radius - 1;
  const front = Math.sqrt(1 - across * across);
  const samples = Math.ceil(front * radius * 0.6) + 1;
  const bottom = radius * ((1 + front) * perTowards + BASE * perDepth);
  const sideLight = 0.62 + 0.2 * front - 0.16 * across;
  const lowestRow = Math.min(height - 1, Math.floor(bottom));
  let row = lowestRow;
  let lastY = bottom, lastDepth = 0, lastRed = 0, lastGreen = 0, lastBlue = 0;

  for (let sample = 0; sample <= samples; sample++) {
    const towards = front * (1 - (2 * sample) / samples);
    const gridX = middle + (across * cos + towards * sin) * cellsInRadius;
    const gridY = middle + (towards * cos - across * sin) * cellsInRadius;
    const left = gridX | 0, top = gridY | 0;
    const east = gridX - left, south = gridY - top;
    // These are the four grid points around the sample, and the weight of each.
    const a = (top * size + left) * CHANNELS, b = a + CHANNELS, c = a + size * CHANNELS, d = c + CHANNELS;
    const ofD = east * south, ofB = east - ofD, ofC = south - ofD, ofA = 1 - east - ofC;
    const depth = ofA * grid[a] + ofB * grid[b] + ofC * grid[c] + ofD * grid[d];
    const red = ofA * grid[a + 1] + ofB * grid[b + 1] + ofC * grid[c + 1] + ofD * grid[d + 1];
    const green = ofA * grid[a + 2] + ofB * grid[b + 2] + ofC * grid[c + 2] + ofD * grid[d + 2];
    const blue = ofA * grid[a + 3] + ofB * grid[b + 3] + ofC * grid[c + 3] + ofD * grid[d + 3];
    const y = radius * ((1 + towards) * perTowards + depth * perDepth);

    if (sample === 0) {
      // The land's side is a darker, greyer shade of its rim.
      for (; row >= y && row >= 0; row--) {
        const light = sideLight * (1 - (0.3 * (row - y)) / radius);
        pixels[row * width + column] = packed(
          (0.45 * red + 100) * light,
          (0.45 * green + 110) * light,
          (0.45 * blue + 130) * light,
        );
      }
    } else if (row >= y) {
      // A contour keeps its width on screen if that is measured against how fast the depth changes there.
      const slopeX = (grid[b] - grid[a]) * cellsInRadius, slopeY = (grid[c] - grid[a]) * cellsInRadius;
      const sideways = (slopeX * cos - slopeY * sin) * perTowards, forwards = slopeX * sin + slopeY * cos;
      const depthPerPixel = Math.sqrt(sideways * sideways + forwards * forwards) / radius;
      const facing = Math.max(0.15, perTowards + perDepth * forwards);
      const sharpness = (contourGap * facing) / (depthPerPixel * lineWidth + 1e-9);
      for (; row >= y && row >= 0; row--) {
        const share = (row - y) / (lastY - y);
        const level = (depth + share * (lastDepth - depth)) / contourGap;
        const offContour = Math.abs(level - Math.floor(level) - 0.5) * sharpness;
        const light = offContour < 1 ? 0.72 + 0.28 * offContour : 1;
        pixels[row * width + column] = packed(
          (red + share * (lastRed - red)) * light,
          (green + share * (lastGreen - green)) * light,
          (blue + share * (lastBlue - blue)) * light,
        );
      }
    }
    lastY = y;
    lastDepth = depth;
    lastRed = red;
    lastGreen = green;
    lastBlue = blue;
  }
  // The pixels at both ends are only partly covered, which keeps the outline smooth.
  data[4 * (lowestRow * width + column) + 3] = 255 * (bottom - lowestRow);
  if (lastY > row) data[4 * ((row + 1) * width + column) + 3] = 255 * (row + 1 - lastY);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Ground} ground
 * @param {Camera} camera
 * @param {number} radius In the canvas's pixels.
 * @param {number} lineWidth
 */
export function paintLand(canvas, ground, camera, radius, lineWidth) {
  const image = new ImageData(2 * radius, Math.ceil(radius * camera.height) + 1);
  const pixels = new Int32Array(image.data.buffer);
  for (let column = 0; column < image.width; column++) paintColumn(image, pixels, column, ground, camera, lineWidth);
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  contextOf(canvas).putImageData(image, 0, 0);
}
