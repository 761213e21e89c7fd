// A Plotly figure. Plotly is loaded here and not by Streamlit, so that a chart can sit inside the live view.

/** @import { Chart, FigureSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { sleep } from "../api.js";
import { el, load } from "../dom.js";
import { colour } from "../pixels.js";
import { plain } from "../text.js";
import { say } from "../words.js";
import { inColour, withSaving } from "./saving.js";

/**
 * @typedef {object} Plotly As much of the library as is used here.
 * @property {(plot: Element, data: object[], layout: object, options: object) => Promise<unknown>} react
 * @property {(figure: Chart, options: object) => Promise<string>} toImage
 * @property {(plot: Element) => void} purge
 * @property {{ resize: (plot: Element) => void }} Plots
 */

const SAVED_SIZE = { width: 720, height: 420 };

/** @type {Promise<boolean> | null} */
let loading = null;

/**
 * Resolves to null if the script cannot be loaded. The next chart then tries again.
 * @param {View} view
 * @returns {Promise<Plotly | null>}
 */
async function loadPlotly(view) {
  loading ??= load(el("script", { src: `${view.shell.api.root}/assets/plotly.min.js` }));
  if (await loading) return Reflect.get(globalThis, "Plotly");
  loading = null;
  view.notices.warn(say("no_chart_script"));
  return null;
}

/**
 * A copy of the chart in the theme's colours, and in type that matches the page's.
 * @param {Chart} data
 * @param {Element} plot
 */
function themed(data, plot) {
  /** @type {Chart} */
  const figure = JSON.parse(inColour(JSON.stringify(data)));
  const size = 0.85 * parseFloat(getComputedStyle(plot).fontSize) || 13;
  figure.layout.font = { ...figure.layout.font, size };
  return figure;
}

/**
 * @param {FigureSpec} spec
 * @param {View} view
 * @returns {Part<Chart>}
 */
export function chart(spec, view) {
  const labels = { "aria-label": plain(spec.label), "data-waiting": say("drawing_chart") };
  const plot = el("div", { class: "plot waiting", role: "img", ...labels });
  /** @type {Chart | null} */
  let latest = null;
  /** @type {{ plotly: Plotly, figure: Chart } | null} */
  let onScreen = null;

  async function standalone() {
    if (!onScreen) return null;
    const { plotly, figure } = onScreen;
    const onPaper = { data: figure.data, layout: { ...figure.layout, paper_bgcolor: colour("paper") } };
    const svg = await plotly.toImage(onPaper, { format: "svg", imageDataOnly: true, ...SAVED_SIZE });
    return { svg, ...SAVED_SIZE };
  }

  function empty() {
    onScreen?.plotly.purge(plot);
    onScreen = null;
    plot.classList.remove("waiting");
  }

  const resizing = new ResizeObserver(() => {
    if (plot.offsetParent) onScreen?.plotly.Plots.resize(plot);
  });
  resizing.observe(plot);

  return {
    node: withSaving(plot, spec.label, standalone),
    control: plot,
    async draw(data) {
      latest = data;
      if (!data) return empty();
      const plotly = await loadPlotly(view);
      // Each chart gets a task of its own, so that the page answers between them.
      await sleep(0);
      if (!plotly || latest !== data || view.closed) return;
      const figure = themed(data, plot);
      onScreen = { plotly, figure };
      await plotly.react(plot, figure.data, figure.layout, { displayModeBar: false, scrollZoom: false });
      plot.classList.remove("waiting");
    },
    close() {
      resizing.disconnect();
      empty();
    },
  };
}
