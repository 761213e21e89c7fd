// Painting palette indices onto canvases, in the theme's colours.

const PALETTES = { spins: ["paper", "unknown", "ink"], ink: ["paper", "ink"], signed: ["against", "paper", "for"], weights: ["against-soft", "paper", "for"] };
let tables = {};

export const colour = (name) => getComputedStyle(document.querySelector(".live") ?? document.body).getPropertyValue(`--${name}`) || "#888888";

export function forgetColours() {
  tables = {};
}

/** 256 packed colours, blended through the named ones. A canvas would do this, but some browsers scramble what is read from one. */
export function lookup(name) {
  if (!tables[name]) {
    const channels = (stop) => colour(stop).match(/[\da-f]{2}/gi).map((pair) => parseInt(pair, 16));
    const stops = (PALETTES[name] ?? [name, name]).map(channels);
    const bytes = new Uint8ClampedArray(4 * 256).fill(255);
    for (let level = 0; level < 256; level++) {
      const place = (level / 255) * (stops.length - 1);
      const first = Math.min(Math.floor(place), stops.length - 2);
      bytes.set(stops[first].map((from, channel) => from + (place - first) * (stops[first + 1][channel] - from)), 4 * level);
    }
    tables[name] = new Uint32Array(bytes.buffer);
  }
  return tables[name];
}

/** Paints picture `index` of `pictures`. `overpaint` may change the packed colours first. */
export function paintPicture(canvas, { pixels, rows, columns, palette }, index = 0, overpaint = null) {
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const image = new ImageData(columns, rows);
  const [packed, table, start] = [new Uint32Array(image.data.buffer), lookup(palette), index * rows * columns];
  for (let pixel = 0; pixel < packed.length; pixel++) packed[pixel] = table[pixels[start + pixel]];
  overpaint?.(packed, table);
  canvas.getContext("2d").putImageData(image, 0, 0);
}
