// Parts that are made of pixels: one picture, a gallery of them, and bars with a picture under each.

/** @import { FigureSpec, Flips, GallerySpec, Pictures, PictureSpec, Shares, Tiles } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { ARROWS, clamp, el, resize, setAttributes, takingArrows } from "../dom.js";
import { clearPicture, lookup, paintPicture, pixelsOf } from "../pixels.js";
import { plain, setText } from "../text.js";
import { say } from "../words.js";
import { Grid } from "./grid.js";

/**
 * Applies the flips that have happened by `step`. Until the run ends, the latest of them are marked.
 * @param {Uint32Array} packed The first picture's colours.
 * @param {Uint32Array} table
 * @param {Flips} flips
 * @param {number} step
 * @param {boolean} marked
 */
function applyFlips(packed, table, { neurons, levels, done, recent }, step, marked) {
  const lastStep = done.length - 1;
  const happened = done[Math.min(step, lastStep)];
  for (let flip = 0; flip < happened; flip++) packed[neurons[flip]] = table[levels[flip]];
  if (step >= lastStep || !marked) return;
  const [toInk] = lookup("flip");
  const [toBlank] = lookup("flip-light");
  const firstMarked = done[Math.max(0, step - recent)];
  for (let flip = firstMarked; flip < happened; flip++) packed[neurons[flip]] = levels[flip] ? toInk : toBlank;
}

/**
 * Mixes another picture in: ink in both gets one colour, and ink in only one gets another. Unknown pixels stay.
 * @param {Uint32Array} packed
 * @param {Uint32Array} table
 * @param {Uint8Array} other
 */
function showAgreement(packed, table, other) {
  const [agrees] = lookup("for");
  const [differs] = lookup("differs");
  packed.forEach((colour, pixel) => {
    if (colour === table[255]) packed[pixel] = other[pixel] ? agrees : differs;
    else if (colour === table[0] && other[pixel]) packed[pixel] = differs;
  });
}

/**
 * It shows one picture, or one for each step, or a first picture and the flips that change it.
 * @param {PictureSpec} spec
 * @param {View} view
 * @returns {Part<Pictures>}
 */
export function picture(spec, view) {
  const { setting, also = {} } = spec;
  const canvas = el("canvas", { role: "img", "aria-label": plain(spec.label), width: 1, height: 1 });
  const mark = el("div", { class: "mark", hidden: "" });
  const caption = el("span", { class: "caption", hidden: "" });
  const node = el("div", { class: "frame" }, el("div", { class: "picture" }, canvas, mark, caption));
  /** @type {Pictures | null} */
  let current = null;
  /** @type {View["pointedAt"]} */
  let comparedWith = null;
  let grid = new Grid(1, 1);

  if (setting) {
    /** @param {number} pixel */
    const pick = (pixel) => {
      view.player.pause();
      view.set({ [setting]: pixel, ...also });
    };
    takingArrows(canvas, say("pick_a_pixel", { picture: plain(spec.label) }));
    canvas.onclick = (event) => pick(grid.cellAt(canvas, event));
    canvas.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      // Unlike a wall's cells, a pixel stops at the picture's edge and does not go on into the next row.
      const [right, down] = arrow;
      const from = view.settings[setting];
      const row = clamp(Math.floor(from / grid.across) + down, 0, grid.down - 1);
      pick(row * grid.across + clamp((from % grid.across) + right, 0, grid.across - 1));
    };
  }

  /**
   * @param {Pictures} data
   * @param {number} step
   */
  function frame(data, step) {
    const { flips } = data;
    if (!flips) return paintPicture(canvas, data, Math.min(step, data.count - 1));
    const table = lookup(data.palette);
    paintPicture(canvas, data, 0, (packed) => {
      applyFlips(packed, table, flips, step, !comparedWith);
      if (comparedWith) showAgreement(packed, table, comparedWith.ink);
    });
  }

  return {
    node,
    control: canvas,
    frame,
    draw(data) {
      current = data;
      if (!data) return clearPicture(canvas);
      grid = new Grid(data.rows * data.columns, data.columns);
      node.style.setProperty("--aspect", String(data.columns / data.rows));
    },
    sync(settings) {
      if (spec.compares && comparedWith !== view.pointedAt) {
        comparedWith = view.pointedAt;
        caption.hidden = !comparedWith;
        setText(caption, comparedWith ? say("agreement", { memory: plain(comparedWith.caption) }) : "");
        if (current) frame(current, view.player.step);
      }
      if (!setting) return;
      // The picked pixel is marked while the settings that came with the pick still hold.
      const isPicked = Object.entries(also).every(([name, value]) => settings[name] === value);
      grid.place(mark, isPicked ? Math.min(settings[setting], grid.count - 1) : -1);
    },
  };
}

class Tile {
  node;
  caption = el("span");
  #canvas = el("canvas");
  /** @type {Uint32Array | undefined} */
  #table;
  /** @type {Uint8Array} */
  #pixels = new Uint8Array();

  /** @param {"button" | "div"} tag */
  constructor(tag) {
    this.node = el(tag, { class: "tile" }, this.#canvas, this.caption);
  }

  /**
   * A drag mostly brings the same pictures again, and a hundred canvases are slow to repaint.
   * @param {Pictures} pictures
   * @param {number} index
   * @param {number} [size]
   */
  paint(pictures, index, size) {
    const table = lookup(pictures.palette);
    const pixels = pixelsOf(pictures, index);
    const before = this.#pixels;
    const hasSameShape = this.#canvas.width === pictures.columns && pixels.length === before.length;
    const isSame = hasSameShape && table === this.#table && pixels.every((level, at) => level === before[at]);
    if (!isSame) paintPicture(this.#canvas, pictures, index);
    setAttributes(this.#canvas, { style: size === undefined ? null : `scale: ${size.toFixed(2)}` });
    this.#table = table;
    this.#pixels = pixels;
  }
}

/**
 * @param {GallerySpec} spec
 * @param {View} view
 * @returns {Part<Tiles>}
 */
export function gallery(spec, view) {
  const node = el("div", { class: "gallery", role: "group", "aria-label": plain(spec.label) });
  /** @type {Tile[]} */
  const tiles = [];
  return {
    node,
    draw(data) {
      const tag = data?.picks ? "button" : "div";
      const make = () => new Tile(tag);
      if (tiles[0]?.node.localName !== tag) resize(node, tiles, 0, make);
      resize(node, tiles, data?.pictures.count ?? 0, make);
      if (!data) return;
      const { pictures, captions, picks, chosen, sizes } = data;
      node.style.setProperty("--count", String(pictures.count));
      tiles.forEach((tile, index) => {
        const caption = captions?.[index] ?? "";
        tile.paint(pictures, index, sizes?.[index]);
        setText(tile.caption, caption);
        setAttributes(tile.node, { title: plain(caption) });
        if (!picks) return;
        setAttributes(tile.node, { "aria-pressed": index === chosen });
        tile.node.onclick = () => view.set(picks[index], { play: spec.play });
      });
    },
  };
}

class Column {
  bar = el("div", { class: "bar" });
  percent = el("b");
  canvas = el("canvas");
  caption = el("span");
  node = el("div", {}, el("div", { class: "well" }, this.bar), this.percent, this.canvas, this.caption);
}

/**
 * @param {FigureSpec} spec
 * @returns {Part<Shares>}
 */
export function bars(spec) {
  const node = el("div", { class: "bars", role: "img", "aria-label": plain(spec.label) });
  /** @type {Column[]} */
  const columns = [];
  return {
    node,
    draw(data) {
      resize(node, columns, data?.captions.length ?? 0, () => new Column());
      if (!data) return;
      columns.forEach(({ bar, canvas, caption }, index) => {
        // A bar with no picture stands for all the others together.
        const isRest = index >= data.pictures.count;
        bar.classList.toggle("rest", isRest);
        if (isRest) clearPicture(canvas);
        else paintPicture(canvas, data.pictures, index);
        caption.title = plain(data.captions[index]);
        setText(caption, caption.title);
      });
    },
    frame({ shares, tallest }, step) {
      const rowStart = Math.min(step * columns.length, shares.length - columns.length);
      columns.forEach(({ bar, percent }, index) => {
        const share = shares[rowStart + index];
        bar.style.setProperty("--full", String(Math.abs(share) / tallest));
        bar.classList.toggle("against", share < 0);
        setText(percent, `${Math.round(100 * share)}%`.replace("-", "−"));
      });
    },
  };
}
