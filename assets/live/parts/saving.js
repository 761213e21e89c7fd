// The buttons that save a sketch or a chart as PNG or SVG.

/** @import { Text } from "../contract.d.ts" */
import { contextOf, el, save, textButton } from "../dom.js";
import { colour } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";

/** @typedef {{ svg: string, width: number, height: number }} Standalone A figure as a document of its own. */

const PNG_SCALE = 3;

/**
 * Replaces each var(--name) with the theme's colour, for places that the style sheet does not reach.
 * @param {string} text
 */
export const inColour = (text) => text.replace(/var\(--([\w-]+)\)/g, (_, name) => colour(name));

/**
 * @param {Standalone} figure
 * @returns {Promise<Blob | null>}
 */
async function asPng({ svg, width, height }) {
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = el("canvas", { width: width * PNG_SCALE, height: height * PNG_SCALE });
  contextOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {Standalone} figure */
const asSvg = ({ svg }) => new Blob([svg], { type: "image/svg+xml" });

/**
 * Wraps a figure with its buttons.
 * @param {Element} figure
 * @param {Text} label
 * @param {() => Standalone | null | Promise<Standalone | null>} standalone It gives null while the figure is empty.
 */
export function withSaving(figure, label, standalone) {
  const name = plain(label).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  const buttons = Object.entries({ png: asPng, svg: asSvg }).map(([extension, convert]) => {
    async function download() {
      const drawn = await standalone();
      const file = drawn && (await convert(drawn));
      if (file) save(`${name}.${extension}`, file);
    }
    const format = extension.toUpperCase();
    return textButton(format, download, { "aria-label": say("save_as", { format, figure: plain(label) }) });
  });
  return el("div", { class: "figure" }, figure, el("div", { class: "saving", "data-secondary": "" }, ...buttons));
}
