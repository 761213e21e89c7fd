// A solid, round piece of land that turns under the pointer. Python gives its depths and its shaded colours.
// The land's radius is 1. On screen, `across` runs to the right, `towards` to the viewer, and `depth` straight down.

/** @import { Pin, Relief, SurfaceSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { ARROWS, clamp, contextOf, el, setAttributes } from "../dom.js";
import { colour } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";
import { rangeOf } from "./controls.js";
import { inColour, withSaving } from "./saving.js";
import { SVG } from "./shapes.js";

const CHANNELS = 4; // depth, red, green and blue
const DEPTH_UNITS = 30_000; // in one radius, as Python sends them
const BASE = 0.4; // the depth of the land's underside
const PIN_HEIGHT = 0.13;
const BALL_RADIUS = 0.048;
const KEY_DEGREES = 5;
// The land is painted with at most these radii in pixels: quickly while it turns or changes, and finely at rest.
const TURNING_RADIUS = 280;
const CHANGING_RADIUS = 200;
const RESTING_RADIUS = 800;
const REST_MS = 180;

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
class Ground {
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
class Camera {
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
function paintLand(canvas, ground, camera, radius, lineWidth) {
  const image = new ImageData(2 * radius, Math.ceil(radius * camera.height) + 1);
  const pixels = new Int32Array(image.data.buffer);
  for (let column = 0; column < image.width; column++) paintColumn(image, pixels, column, ground, camera, lineWidth);
  if (canvas.width !== image.width) canvas.width = image.width;
  if (canvas.height !== image.height) canvas.height = image.height;
  contextOf(canvas).putImageData(image, 0, 0);
}

/** What stands on the land and beside it. The pen's origin is the middle of the land's top. */
class Props {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Ground} ground
   * @param {Camera} camera
   * @param {number} radius The land's, in CSS pixels.
   * @param {number} em The size of the page's type.
   */
  constructor(pen, ground, camera, radius, em) {
    this.pen = pen;
    this.ground = ground;
    this.camera = camera;
    this.radius = radius;
    this.em = em;
  }

  /**
   * @param {string} stroke
   * @param {number} width
   */
  #stroke(stroke, width) {
    this.pen.strokeStyle = stroke;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  /** @param {Relief} relief */
  axis({ axis, top, bottom, lowest }) {
    const { pen, radius, em } = this;
    const x = -radius - 0.5 * em;
    const foot = radius * lowest * this.camera.perDepth;
    pen.beginPath();
    pen.moveTo(x - 4, 0);
    pen.lineTo(x, 0);
    pen.lineTo(x, foot);
    pen.lineTo(x - 4, foot);
    this.#stroke(colour("energy"), 1.5);
    pen.fillStyle = colour("energy");
    pen.textAlign = "right";
    pen.fillText(plain(axis), x + 2, -1.3 * em);
    pen.fillText(top, x - 7, 0);
    pen.fillText(bottom, x - 7, Math.max(foot, em));
  }

  /**
   * @param {Relief} relief
   * @param {number} step
   */
  trail({ route }, step) {
    const { pen, camera, radius } = this;
    let wasSeen = false;
    pen.beginPath();
    for (let point = 0; point <= step; point++) {
      const { across, towards, down } = camera.project(route.subarray(3 * point));
      const isSeen = down < camera.skyline(this.ground, across, towards + 0.03) + 0.004;
      if (isSeen && wasSeen) pen.lineTo(radius * across, radius * down);
      else pen.moveTo(radius * across, radius * down);
      wasSeen = isSeen;
    }
    this.#stroke(colour("flip"), Math.max(2, radius / 90));
  }

  /** @param {Pin} pin */
  pin({ place, label, colour: fill }) {
    const { pen, camera, radius, em } = this;
    const { across, towards, down } = camera.project(place);
    const x = radius * across;
    const head = radius * (towards * camera.perTowards - PIN_HEIGHT * camera.perDepth) - 0.4 * em;
    pen.beginPath();
    pen.moveTo(x, head);
    pen.lineTo(x, radius * Math.min(down, camera.skyline(this.ground, across, towards + 0.02)));
    this.#stroke("#1b233040", 3.5);
    this.#stroke("#ffffff", 2);
    pen.beginPath();
    pen.arc(x, head, 0.8 * em, 0, 2 * Math.PI);
    pen.fillStyle = inColour(fill);
    pen.fill();
    this.#stroke("#ffffff", 2);
    pen.fillStyle = colour("paper");
    pen.textAlign = "center";
    pen.fillText(label, x, head + 1);
  }

  /** @param {ArrayLike<number>} place */
  ball(place) {
    const { pen, camera, radius } = this;
    const { across, towards, down } = camera.project(place);
    const size = radius * BALL_RADIUS;
    const x = radius * across;
    const y = radius * down - size * camera.perDepth;
    const outline = new Path2D();
    outline.arc(x, y, size, 0, 2 * Math.PI);
    // A faint ring says where the ball is while the ground hides it.
    pen.strokeStyle = `${colour("flip")}70`;
    pen.lineWidth = 1;
    pen.stroke(outline);

    pen.save();
    pen.beginPath();
    pen.moveTo(x + 2 * size, y - 2 * size);
    pen.lineTo(x - 2 * size, y - 2 * size);
    for (let offset = -1.5; offset <= 1.5; offset += 0.125) {
      const side = across + offset * BALL_RADIUS;
      pen.lineTo(radius * side, radius * camera.skyline(this.ground, side, towards + 1.5 * BALL_RADIUS));
    }
    pen.clip();
    const shine = pen.createRadialGradient(x - 0.35 * size, y - 0.4 * size, 0, x, y, 1.1 * size);
    ["#ffe3f3", "#ee4aa6", "#c2187c", "#780c4b"].forEach((shade, index) => shine.addColorStop(index / 3, shade));
    pen.fillStyle = shine;
    pen.fill(outline);
    pen.restore();
  }

  /**
   * @param {Relief} relief
   * @param {number} step
   */
  all(relief, step) {
    const last = Math.min(step, relief.route.length / 3 - 1);
    const ball = relief.route.subarray(3 * last);
    this.axis(relief);
    this.trail(relief, last);
    // The farthest is drawn first. A ball that has come to rest on a pin's foot is in front of that pin.
    const things = relief.pins.map((pin) => ({ ...this.camera.project(pin.place), draw: () => this.pin(pin) }));
    const rolling = this.camera.project(ball);
    things.push({ ...rolling, towards: rolling.towards + BALL_RADIUS, draw: () => this.ball(ball) });
    for (const { draw } of things.sort((first, second) => first.towards - second.towards)) draw();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {SurfaceSpec} spec
 * @param {View} view
 */
function listenForTurns(canvas, { setting, tilt }, view) {
  const { low, high } = rangeOf(view.page.settings[tilt]) ?? { low: 0, high: 90 };
  /** @type {{ x: number, y: number, turned: number, tilted: number } | null} */
  let press = null;

  /**
   * @param {number} turned
   * @param {number} tilted
   */
  function look(turned, tilted) {
    const withinOneTurn = turned - 360 * Math.round(turned / 360);
    view.set({ [setting]: Math.round(withinOneTurn) || 0, [tilt]: Math.round(clamp(tilted, low, high)) });
  }

  canvas.onpointerdown = ({ button, clientX, clientY, pointerId }) => {
    if (button) return;
    press = { x: clientX, y: clientY, turned: view.settings[setting], tilted: view.settings[tilt] };
    canvas.setPointerCapture(pointerId);
  };
  canvas.onpointermove = ({ clientX, clientY, pointerType }) => {
    if (!press) return;
    const degreesPerPixel = 120 / canvas.clientHeight;
    // A finger that moves up or down is scrolling the page.
    const downwards = pointerType === "touch" ? 0 : clientY - press.y;
    look(press.turned - (clientX - press.x) * degreesPerPixel, press.tilted + (downwards * degreesPerPixel) / 2);
  };
  canvas.onpointerup = () => (press = null);
  canvas.onpointercancel = () => {
    if (press) look(press.turned, press.tilted);
    press = null;
  };
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    look(view.settings[setting] - KEY_DEGREES * arrow[0], view.settings[tilt] + KEY_DEGREES * arrow[1]);
  };
}

/**
 * @param {SurfaceSpec} spec
 * @param {View} view
 * @returns {Part<Relief>}
 */
export function surface(spec, view) {
  const label = say("turn_the_surface", { surface: plain(spec.label) });
  const canvas = el("canvas", { tabindex: 0, role: "application", "aria-label": label, "data-arrows": "" });
  const land = el("canvas");
  /** @type {Relief | null} */
  let relief = null;
  /** @type {Ground | null} */
  let ground = null;
  let angles = "";
  /** @type {"stale" | "rough" | "fine"} How the land was last painted. */
  let finish = "stale";
  let frameRequest = 0;
  let restTimer = 0;
  listenForTurns(canvas, spec, view);

  function paint(isResting = false) {
    const { clientWidth: width, clientHeight: height } = canvas;
    const [pixelsWide, pixelsHigh] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== pixelsWide) canvas.width = pixelsWide;
    if (canvas.height !== pixelsHigh) canvas.height = pixelsHigh;
    const pen = contextOf(canvas);
    pen.resetTransform();
    pen.clearRect(0, 0, pixelsWide, pixelsHigh);

    const { fontSize, fontFamily } = getComputedStyle(canvas);
    const em = parseFloat(fontSize);
    const camera = new Camera(view.settings[spec.setting], view.settings[spec.tilt]);
    // The axis needs room on the left, and a pin on the rim needs room above and on the right.
    const [axisRoom, headroom] = [3.8 * em, 1.3 * em];
    const radius = Math.min((width - axisRoom - em) / 2, (height - headroom) / (camera.height + 0.04));
    if (!relief || radius < 10) return;
    const quickRadius = ground ? TURNING_RADIUS : CHANGING_RADIUS;
    ground ??= new Ground(relief);

    if (finish === "stale" || isResting) {
      const pixels = Math.round(isResting ? Math.min(2 * radius, RESTING_RADIUS) : Math.min(radius, quickRadius));
      paintLand(land, ground, camera, pixels, Math.max(1, pixels / radius));
      finish = isResting ? "fine" : "rough";
      clearTimeout(restTimer);
      if (!isResting) restTimer = setTimeout(() => paint(true), REST_MS);
    }
    const landTop = (height + headroom - radius * camera.height) / 2;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(Math.max(width / 2, axisRoom + radius), landTop + radius * camera.perTowards);
    pen.drawImage(land, -radius, -radius * camera.perTowards, 2 * radius, (2 * radius * land.height) / land.width);
    Object.assign(pen, { font: `600 ${fontSize} ${fontFamily}`, textBaseline: "middle", lineCap: "round" });
    new Props(pen, ground, camera, radius, em).all(relief, view.player.step);
  }

  /** However many things change, it is painted once a frame. */
  function paintSoon(isLandChanged = true) {
    if (isLandChanged) finish = "stale";
    frameRequest ||= requestAnimationFrame(() => {
      frameRequest = 0;
      paint();
    });
  }

  function standalone() {
    const { clientWidth: width, clientHeight: height } = canvas;
    const [root, image] = ["svg", "image"].map((tag) => document.createElementNS(SVG, tag));
    setAttributes(root, { width, height, style: `background:${colour("paper")}` });
    setAttributes(image, { width, height, href: canvas.toDataURL() });
    root.append(image);
    return relief && { svg: new XMLSerializer().serializeToString(root), width, height };
  }

  const node = withSaving(canvas, spec.label, standalone);
  node.classList.add("surface");
  const resizing = new ResizeObserver(() => paintSoon());
  resizing.observe(node);

  return {
    node,
    control: canvas,
    draw(data) {
      relief = data;
      ground = null;
      paintSoon();
    },
    sync(settings) {
      const wanted = [settings[spec.setting], settings[spec.tilt]].join();
      if (wanted !== angles) paintSoon();
      angles = wanted;
    },
    frame: () => paintSoon(false),
    close() {
      resizing.disconnect();
      cancelAnimationFrame(frameRequest);
      clearTimeout(restTimer);
    },
  };
}
