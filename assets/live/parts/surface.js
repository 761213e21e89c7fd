// A piece of land that turns under the pointer.

/** @import { Relief, SurfaceSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { ARROWS, clamp, contextOf, el, setAttributes, takingArrows } from "../dom.js";
import { colour } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";
import { rangeOf } from "./controls.js";
import { Camera, Ground, paintLand } from "./land.js";
import { Props } from "./props.js";
import { withSaving } from "./saving.js";
import { SVG } from "./shapes.js";

const KEY_DEGREES = 5;
// The land is painted with at most these radii in pixels: quickly while it turns or changes, and finely at rest.
const TURNING_RADIUS = 280;
const CHANGING_RADIUS = 160;
const RESTING_RADIUS = 800;
export const REST_MS = 180;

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
  const canvas = takingArrows(el("canvas"), label);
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
    if (!relief || !canvas.isConnected || radius < 10) return;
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
