// Drawing the pins, the ball and the axis that go with the land.

/** @import { Pin, Relief } from "../contract.d.ts" */
/** @import { Camera, Ground } from "./land.js" */
import { colour } from "../pixels.js";
import { plain } from "../text.js";
import { inColour } from "./saving.js";

const PIN_HEIGHT = 0.13;
const BALL_RADIUS = 0.048;

/** What stands on the land and beside it. The pen's origin is the middle of the land's top. */
export class Props {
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
