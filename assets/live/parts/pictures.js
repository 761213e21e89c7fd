import { ARROWS, el, fill, placeIn, setText } from "../dom.js";
import { lookup, paintPicture } from "../pixels.js";

/** One picture; or one for each step; or a first picture and the `flips` that change it, the latest of them marked. */
export function picture(spec, view) {
  const canvas = el("canvas", { role: "img", "aria-label": spec.label, width: 1, height: 1 });
  const mark = el("div", { class: "mark", hidden: "" });
  const node = el("div", { class: "picture" }, canvas, mark);
  let side = 1;

  if (spec.picks) {
    const pick = (x, y) => {
      const within = (index) => Math.max(0, Math.min(side - 1, index));
      if (view.player.playing) view.player.seek(view.player.step);
      view.set({ [spec.picks]: within(y) * side + within(x), ...spec.also });
    };
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: `${spec.label}. Arrow keys choose a pixel to explain.` });
    canvas.dataset.arrows = "";
    canvas.onclick = (event) => pick(...placeIn(canvas, event).map((share) => Math.floor(share * side)));
    canvas.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const [[right, down], index] = [ARROWS[event.key], view.settings[spec.picks]];
      pick((index % side) + right, Math.floor(index / side) + down);
    };
  }

  return {
    node,
    control: canvas,
    draw: (data) => (data ? (side = data.side) : (canvas.width = 1)),
    sync(settings) {
      if (!spec.picks) return;
      const index = Math.min(settings[spec.picks], side * side - 1);
      mark.hidden = !Object.entries(spec.also).every(([name, value]) => settings[name] === value);
      if (!mark.hidden) mark.style.cssText = `width:${100 / side}%;left:${((index % side) * 100) / side}%;top:${(Math.floor(index / side) * 100) / side}%`;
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
        const [table, pixels] = [lookup(data.palette), data.pixels.subarray(index * data.side ** 2, (index + 1) * data.side ** 2)];
        if (tile.table !== table || tile.pixels.length !== pixels.length || pixels.some((level, at) => level !== tile.pixels[at])) paintPicture(tile.firstChild, data, index);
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
