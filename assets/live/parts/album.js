// A wall of colour pictures that light up. They are drawn once, under a veil that has one pixel for each.

/** @import { Album, AlbumSpec, Lights } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { contextOf, el, takingArrows } from "../dom.js";
import { clearPicture, imageOf, lookup } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";
import { EMPTY, Grid, Pointing } from "./grid.js";

const SHAPE = 1.2; // The wall is about this much wider than tall.
const THICKEST_VEIL = 0.58;

/** @param {number} count */
const gridFor = (count) => new Grid(count, Math.min(Math.max(2, count), Math.ceil(Math.sqrt(SHAPE * count))));

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Album} album
 */
function paintPictures(canvas, { pictures }) {
  const { across, down } = gridFor(pictures.count);
  const margin = Math.ceil(pictures.columns / 32);
  const cell = pictures.columns + 2 * margin;
  Object.assign(canvas, { width: across * cell, height: down * cell });
  for (let index = 0; index < pictures.count; index++) {
    const [left, top] = [index % across, Math.floor(index / across)].map((place) => place * cell + margin);
    contextOf(canvas).putImageData(imageOf(pictures, index), left, top);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} levels
 */
function paintVeil(canvas, levels) {
  const { across, down } = gridFor(levels.length);
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const image = new ImageData(across, down);
  new Uint32Array(image.data.buffer).fill(lookup("paper")[0]);
  levels.forEach((level, index) => (image.data[4 * index + 3] = THICKEST_VEIL * (255 - level)));
  contextOf(canvas).putImageData(image, 0, 0);
}

/**
 * @param {AlbumSpec} spec
 * @param {View} view
 * @returns {Part<Lights>}
 */
export function album(spec, view) {
  const label = say("pick_on_wall", { wall: plain(spec.label) });
  const face = takingArrows(el("canvas", { class: "smooth" }), label);
  const veil = el("canvas", { class: "veil", width: 1, height: 1 });
  const leader = el("div", { class: "mark leader", hidden: "" });
  /** @type {Album | null} */
  let shown = null;
  /** @type {Lights | null} */
  let lights = null;
  /** @type {unknown[]} The lights and the step that the veil shows. */
  let veiled = [];
  const count = () => shown?.names.length ?? 0;
  /** @param {number} index */
  const nameOf = (index) => shown?.names[index] ?? "";

  const pointing = new Pointing(face, {
    nameOf,
    pointed: (index) => void (face.title = nameOf(index)),
    picked(index) {
      view.player.pause(); // The action then knows the step at which the click came.
      view.actions.run(spec.action, { picked: index + 1 }, [], true);
      // On a phone the wall lies below what a tap on it changes.
      const { node: scene } = view.stage;
      if (scene.getBoundingClientRect().top < 0) scene.closest(".body")?.scrollIntoView();
    },
  });
  const sheet = el("div", { class: "picture album" }, face, veil, leader, pointing.mark);
  const node = el("div", { class: "frame centre" }, sheet, pointing.spoken);

  /** @param {Album | null} latest */
  function hang(latest) {
    shown = latest;
    veiled = [];
    pointing.point(-1);
    pointing.grid = latest ? gridFor(count()) : EMPTY;
    if (!latest) return clearPicture(face);
    node.style.setProperty("--aspect", String(pointing.grid.across / pointing.grid.down));
    paintPictures(face, latest);
  }

  return {
    node,
    control: face,
    draw(data) {
      lights = data;
      veiled = [];
    },
    sync() {
      const latest = /** @type {Album | null | undefined} */ (view.stage.read(spec.once)) ?? null;
      if (latest?.key !== shown?.key) hang(latest);
      face.classList.toggle("waiting", view.requests.outdated(spec.once.panel));
      // Before a lecture card is revealed, the wall shows what is stored, but not what responds.
      const lit = view.heldAt === null && lights?.key === shown?.key ? lights : null;
      const { step } = view.player;
      if (veiled[0] === lit && veiled[1] === step) return;
      veiled = [lit, step];
      veil.hidden = leader.hidden = !lit;
      if (!lit) return;
      const start = Math.min(step * count(), lit.levels.length - count());
      const levels = lit.levels.subarray(start, start + count());
      paintVeil(veil, levels);
      // Only one that stands alone at the top is marked.
      const top = levels.indexOf(255);
      pointing.grid.place(leader, top === levels.lastIndexOf(255) ? top : -1);
    },
  };
}
