// Painting palette indices onto canvases, in the theme's colours.

const PALETTES = { spins: ["paper", "unknown", "ink"], ink: ["paper", "ink"], signed: ["against", "paper", "for"], weights: ["against-soft", "paper", "for"] };
let tables = {};

export const colour = (name) => getComputedStyle(document.querySelector(".live") ?? document.body).getPropertyValue(`--${name}`) || "#888";

export function forgetColours() {
  tables = {};
}

/** 256 packed colours, blended through the named ones. */
export function lookup(name) {
  if (!tables[name]) {
    const stops = PALETTES[name] ?? [name, name];
    const context = new OffscreenCanvas(256, 1).getContext("2d", { willReadFrequently: true });
    context.fillStyle = context.createLinearGradient(0.5, 0, 255.5, 0);
    stops.forEach((stop, index) => context.fillStyle.addColorStop(index / (stops.length - 1), colour(stop)));
    context.fillRect(0, 0, 256, 1);
    tables[name] = new Uint32Array(context.getImageData(0, 0, 256, 1).data.buffer);
  }
  return tables[name];
}

/** Paints picture `index` of `pictures`. `overpaint` may change the packed colours first. */
export function paintPicture(canvas, { pixels, side, palette }, index = 0, overpaint = null) {
  if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
  const image = new ImageData(side, side);
  const [packed, table, start] = [new Uint32Array(image.data.buffer), lookup(palette), index * side * side];
  for (let pixel = 0; pixel < packed.length; pixel++) packed[pixel] = table[pixels[start + pixel]];
  overpaint?.(packed, table);
  canvas.getContext("2d").putImageData(image, 0, 0);
}
