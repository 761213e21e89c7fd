// The pad's pen. It turns the pointer and the keys into the setting `strokes`.

/** @import { PadSpec, Values } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
import { ARROWS, clamp, el, placeIn } from "../dom.js";
import { END } from "../player.js";
import { say } from "../words.js";
import { BOX, DRAW, writeStroke } from "./strokes.js";

const EDGE = BOX - 1;
const KEY_STRIDE = 12;
const SHORTEST_MOVE = 3; // Closer points would only make the link longer.

export class Pen {
  tool = DRAW;
  /** It marks where the keys have moved the pen to. */
  nib = el("div", { class: "nib" });
  #spec;
  #view;
  /** @type {number[] | null} The points of the stroke that is under way. */
  #points = null;
  /** The strokes before that one. */
  #earlier = "";
  #nibPlace = [BOX / 2, BOX / 2];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PadSpec} spec
   * @param {View} view
   */
  constructor(canvas, spec, view) {
    this.#spec = spec;
    this.#view = view;
    /** @param {PointerEvent} event */
    const placeOf = (event) => placeIn(canvas, event).map((share) => Math.round(share * EDGE));
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary || event.button) return;
      canvas.setPointerCapture(event.pointerId);
      this.#putDown(placeOf(event));
    };
    canvas.onpointermove = (event) => {
      if (event.isPrimary && event.buttons) this.#extend(placeOf(event));
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (event.isPrimary) this.#lift();
    };
    canvas.onblur = () => this.#lift();
    canvas.onkeydown = (event) => this.#press(event);
  }

  get isDown() {
    return this.#points !== null;
  }

  /** Whether the pad holds the visitor's own drawing, and not a picked digit. */
  get isOnDrawing() {
    return this.#view.settings.source === this.#spec.sets.source;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " ") return;
    event.preventDefault();
    if (arrow) {
      this.#nibPlace = this.#nibPlace.map((at, axis) => clamp(at + KEY_STRIDE * arrow[axis], 0, EDGE));
      const [left, top] = this.#nibPlace.map((at) => `${(100 * at) / EDGE}%`);
      Object.assign(this.nib.style, { left, top });
      this.#extend(this.#nibPlace);
    } else if (this.isDown) {
      this.#lift();
    } else {
      this.#putDown(this.#nibPlace);
    }
  }

  /** @param {number[]} place */
  #putDown(place) {
    const view = this.#view;
    const { strokes, source } = view.settings;
    view.stopPlaying();
    // The pen starts a drawing of one's own. The eraser and the veil work on whatever is there.
    const startsAfresh = this.tool === DRAW && !this.isOnDrawing && !strokes;
    this.#points = [];
    this.#earlier = strokes;
    view.drag(true);
    this.#extend(place, startsAfresh ? this.#spec.sets : { source });
  }

  /**
   * @param {number[]} place
   * @param {Values} also These settings are set along with the strokes.
   */
  #extend([x, y], also = {}) {
    const view = this.#view;
    const points = this.#points;
    if (!points) return;
    const [lastX, lastY] = points.slice(-2);
    if (points.length && Math.abs(x - lastX) + Math.abs(y - lastY) < SHORTEST_MOVE) return;
    const stroke = writeStroke(this.tool, [...points, x, y]);
    const strokes = this.#earlier ? `${this.#earlier}.${stroke}` : stroke;
    if (strokes.length > this.#spec.longest) return view.notices.warn(say("pad_full"));
    points.push(x, y);
    const atTheEnd = view.hasSteps ? { step: END } : {};
    view.set({ ...also, strokes, ...atTheEnd });
  }

  #lift() {
    if (!this.isDown) return;
    this.#points = null;
    this.#view.drag(false);
    this.#view.stage.paint();
  }
}
