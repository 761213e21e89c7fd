// Charts: SVG sketches made in Python, and Plotly figures. Both can be saved as PNG and SVG.

import { ARROWS, el, save } from "../dom.js";
import { colour } from "../pixels.js";

const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
const inColour = (text) => text.replace(/var\(--([\w-]+)\)/g, (_, name) => colour(name));

/** `source` resolves to a standalone SVG document and its size. */
function withSaving(spec, figure, source) {
  const name = spec.label.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(0, 60);
  const asSvg = async () => save(`${name}.svg`, new Blob([(await source()).text], { type: "image/svg+xml" }));
  const asPng = async () => {
    const { text, width, height } = await source();
    const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
    await image.decode();
    const canvas = el("canvas", { width: width * 3, height: height * 3 });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    save(`${name}.png`, await new Promise((resolve) => canvas.toBlob(resolve)));
  };
  const button = (format, onclick) => el("button", { onclick, "aria-label": `Save as ${format}: ${spec.label}` }, format);
  return el("div", { class: "figure" }, figure, el("div", { class: "saving secondary" }, button("PNG", asPng), button("SVG", asSvg)));
}

function redraw(layer, shapes) {
  while (layer.children.length > shapes.length) layer.lastChild.remove();
  shapes.forEach(([tag, { click, drags, label, ...attributes }, text], index) => {
    let node = layer.children[index];
    if (node?.tagName !== tag) {
      const made = svg(tag);
      node ? node.replaceWith(made) : layer.append(made);
      node = Object.assign(made, { drawn: {} });
    }
    if (click || drags) Object.assign(attributes, { tabindex: 0, role: "button", "aria-label": label, ...(drags && { "data-arrows": "" }) });
    for (const name in node.drawn) if (!(name in attributes)) node.removeAttribute(name);
    for (const name in attributes) if (attributes[name] !== node.drawn[name]) node.setAttribute(name, attributes[name]);
    if (node.textContent !== text) node.textContent = text;
    Object.assign(node, { drawn: attributes, click, drags });
  });
}

/** Handles are dragged in sketch coordinates. Their setting lists them as "x,y;x,y". */
function makeInteractive(root, view, current) {
  const move = ([setting, index], place) => {
    const points = view.settings[setting].split(";");
    const { width, height } = current();
    const [x, y] = place(...(points[index] ?? "0,0").split(",").map(Number));
    points[index] = `${Math.round(Math.max(0, Math.min(width, x)))},${Math.round(Math.max(0, Math.min(height, y)))}`;
    view.set({ [setting]: points.join(";"), ...current().also });
  };
  let held;
  const follow = (event) => {
    // The drawing need not fill its element, so only its own transform says where the pointer is in it.
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM().inverse());
    move(held, () => [x, y]);
  };
  root.onpointerdown = (event) => {
    held = event.target.drags ?? (event.target.click ? null : current()?.drops);
    if (!held || event.button) return void (held = null);
    root.setPointerCapture(event.pointerId);
    view.drag(true);
    if (!event.target.drags) follow(event);
  };
  root.onpointermove = (event) => held && follow(event);
  root.onpointerup = root.onpointercancel = () => {
    if (held && held[0] === current().drops?.[0]) view.set({}, { play: true });
    held = null;
    view.drag(false);
  };
  root.onclick = ({ target }) => target.click && view.click(target.click);
  root.onkeydown = (event) => {
    const [{ click, drags }, arrow] = [event.target, ARROWS[event.key]];
    if (click && ["Enter", " "].includes(event.key)) view.click(click);
    else if (drags && arrow) move(drags, (x, y) => [x + 6 * arrow[0], y + 6 * arrow[1]]);
    else return;
    event.preventDefault();
  };
}

export function sketch(spec, view) {
  const [root, layer, cursors] = [svg("svg"), svg("g"), svg("g")];
  root.append(layer, cursors);
  cursors.setAttribute("pointer-events", "none");
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", spec.label);
  let current;
  makeInteractive(root, view, () => current);
  const source = () => {
    const copy = root.cloneNode(true);
    const { width, height } = current;
    const attributes = { width, height, "font-family": "sans-serif", style: "background:var(--paper)" };
    for (const name in attributes) copy.setAttribute(name, attributes[name]);
    for (const text of copy.querySelectorAll("text")) text.setAttribute("dominant-baseline", "central");
    return { text: inColour(new XMLSerializer().serializeToString(copy)), width, height };
  };
  return {
    node: withSaving(spec, root, source),
    control: root,
    draw(data) {
      current = data;
      if (data) root.setAttribute("viewBox", `0 0 ${data.width} ${data.height}`);
      root.classList.toggle("handled", Boolean(data?.drops || data?.shapes.some(([, { drags }]) => drags)));
      redraw(layer, data?.shapes ?? []);
      redraw(cursors, []);
    },
    frame(data, step) {
      const marker = ({ places, colour: fill }) => {
        const at = Math.min(2 * step, places.length - 2);
        return ["circle", { cx: places[at], cy: places[at + 1], r: 6, fill, stroke: "var(--paper)", "stroke-width": 2 }, ""];
      };
      redraw(cursors, (data.cursors ?? []).map(marker));
    },
  };
}

let loading;
function plotly(view) {
  loading ??= new Promise((resolve, reject) => {
    const onerror = () => ((loading = null), reject(new Error("Plotly did not load")));
    // Loaded here and not by Streamlit, so that a chart can sit inside the live view.
    document.head.append(el("script", { src: `${view.api.root}/assets/plotly.min.js`, onload: () => resolve(window.Plotly), onerror }));
  });
  return loading;
}

export function chart(spec, view) {
  const plot = el("div", { class: "plot waiting", role: "img", "aria-label": spec.label });
  let latest;
  const source = async () => {
    const [width, height] = [720, 420];
    const figure = { data: plot.data, layout: { ...plot.layout, paper_bgcolor: colour("paper") } };
    return { text: await (await plotly(view)).toImage(figure, { format: "svg", width, height, imageDataOnly: true }), width, height };
  };
  const resizing = new ResizeObserver(() => plot.data && plot.offsetParent && window.Plotly.Plots.resize(plot));
  resizing.observe(plot);
  return {
    node: withSaving(spec, plot, source),
    control: plot,
    async draw(data) {
      latest = data;
      const Plotly = await plotly(view).catch(() => view.shell.notify("The charts' script did not load. Reload the page.", "bad"));
      // One chart a task, so that the page answers between them.
      await new Promise((resolve) => setTimeout(resolve));
      if (!Plotly || latest !== data || view.closed) return;
      const figure = JSON.parse(inColour(JSON.stringify(data)));
      figure.layout.font.size = 0.85 * parseFloat(getComputedStyle(plot).fontSize) || 13;
      await Plotly.react(plot, figure.data, figure.layout, { displayModeBar: false, scrollZoom: false });
      plot.classList.remove("waiting");
    },
    close() {
      resizing.disconnect();
      if (plot.data) window.Plotly.purge(plot);
    },
  };
}
