import { ARROWS, el, fill, placeIn, setText } from "../dom.js";
import { lookup, paintPicture } from "../pixels.js";

/** One picture; or one for each step; or a first picture and the `flips` that change it, the latest of them marked. */
export function picture(spec, view) {
  const canvas = el("canvas", { role: "img", "aria-label": spec.label, width: 1, height: 1 });
  const mark = el("div", { class: "mark", hidden: "" });
  const node = el("div", { class: "picture" }, canvas, mark);
  let [rows, columns] = [1, 1];

  if (spec.picks) {
    const pick = (x, y) => {
      const within = (index, count) => Math.max(0, Math.min(count - 1, Math.floor(index)));
      if (view.player.playing) view.player.seek(view.player.step);
      view.set({ [spec.picks]: within(y, rows) * columns + within(x, columns), ...spec.also });
    };
    const attributes = { tabindex: 0, role: "application", "aria-label": `${spec.label}. Arrow keys choose a pixel to explain.`, "data-arrows": "" };
    for (const name in attributes) canvas.setAttribute(name, attributes[name]);
    canvas.onclick = (event) => {
      const [across, down] = placeIn(canvas, event);
      pick(across * columns, down * rows);
    };
    canvas.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const [[right, down], index] = [ARROWS[event.key], view.settings[spec.picks]];
      pick((index % columns) + right, Math.floor(index / columns) + down);
    };
  }

  return {
    node,
    control: canvas,
    draw(data) {
      if (data) ({ rows, columns } = data);
      else canvas.width = 1;
      node.style.setProperty("--aspect", columns / rows);
    },
    sync(settings) {
      if (!spec.picks) return;
      const index = Math.min(settings[spec.picks], rows * columns - 1);
      mark.hidden = !Object.entries(spec.also).every(([name, value]) => settings[name] === value);
      if (!mark.hidden) mark.style.cssText = `width:${100 / columns}%;left:${((index % columns) * 100) / columns}%;top:${(Math.floor(index / columns) * 100) / rows}%`;
    },
    frame(data, step) {
      const { flips, values, done, recent } = data;
      if (!flips) return paintPicture(canvas, data, Math.min(step, data.count - 1));
      const own = Math.min(step, done.length - 1);
      paintPicture(canvas, data, 0, (packed, table) => {
        for (let flip = 0; flip < done[own]; flip++) packed[flips[flip]] = table[values[flip]];
        if (own === done.length - 1) return;
        const [toInk, toBlank] = [lookup("flip")[0], lookup("flip-light")[0]];
        for (let flip = done[Math.max(0, own - recent)]; flip < done[own]; flip++) packed[flips[flip]] = values[flip] ? toInk : toBlank;
      });
    },
  };
}

export function gallery(spec, view) {
  const node = el("div", { class: "gallery", role: "group", "aria-label": spec.label });
  return {
    node,
    draw(data) {
      const make = () => el(data.sets ? "button" : "div", { class: "tile" }, el("canvas"), el("span"));
      fill(node, data?.count ?? 0, make).forEach((tile, index) => {
        // A drag mostly brings the same pictures again, and a hundred canvases are slow to repaint.
        const [table, pixels] = [lookup(data.palette), data.pixels.subarray(index * data.rows * data.columns, (index + 1) * data.rows * data.columns)];
        if (tile.table !== table || tile.firstChild.width !== data.columns || tile.pixels.length !== pixels.length || pixels.some((level, at) => level !== tile.pixels[at])) paintPicture(tile.firstChild, data, index);
        Object.assign(tile, { table, pixels });
        setText(tile.lastChild, (tile.title = data.captions[index]));
        if (!data.sets) return;
        tile.ariaPressed = index === data.chosen;
        tile.onclick = () => view.set(data.sets[index], spec);
      });
    },
  };
}

export function bars(spec) {
  const node = el("div", { class: "bars", role: "img", "aria-label": spec.label });
  const make = () => el("div", {}, el("div", { class: "well" }, el("div", { class: "bar" })), el("b"), el("canvas"), el("span"));
  let columns = [];
  return {
    node,
    draw(data) {
      columns = fill(node, data?.captions.length ?? 0, make);
      node.classList.toggle("bare", !data?.pictures);
      columns.forEach(({ children: [, , canvas, caption] }, index) => {
        if (index < (data.pictures?.count ?? 0)) paintPicture(canvas, data.pictures, index);
        else canvas.width = canvas.height = 1;
        setText(caption, (caption.title = data.captions[index]));
      });
    },
    frame({ heights, shares, rest }, step) {
      const start = Math.min(step * columns.length, shares.length - columns.length);
      columns.forEach(({ children: [well, value] }, index) => {
        const share = shares[start + index];
        well.firstChild.style.transform = `scaleY(${heights[start + index]})`;
        well.firstChild.className = index === rest ? "bar rest" : share < 0 ? "bar against" : "bar";
        setText(value, `${Math.round(100 * share)}%`.replace("-", "−"));
      });
    },
  };
}
