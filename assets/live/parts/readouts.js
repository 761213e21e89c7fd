// Parts that are read: paragraphs, sentences, tables and a job's progress.

/** @import { Cell, Cells, FigureSpec, Message, Meter, ParagraphSpec, Readout, SentenceSpec, Text } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el, resize, setAttributes } from "../dom.js";
import { refill } from "../refill.js";
import { nodesOf, plain, sentences, setText } from "../text.js";
import { say } from "../words.js";

const SPOKEN_AFTER_MS = 500; // A screen reader hears a sentence once it rests, and not at every move of the pointer.

/**
 * @param {ParagraphSpec} spec
 * @returns {Part}
 */
export function paragraph(spec) {
  return { node: setText(el("p"), spec.text) };
}

/**
 * @param {Message | Text} data
 * @returns {Message}
 */
function asMessage(data) {
  const isText = typeof data === "string" || "pieces" in data;
  return isText ? { title: "", text: data, tone: "plain" } : data;
}

/**
 * @param {SentenceSpec} spec
 * @returns {Part<Message | Text>}
 */
export function sentence(spec) {
  const shown = el("p");
  const spoken = el("span", { class: "unseen", role: "status" });
  const node = el("div", { class: "sentence" }, shown);
  if (spec.announce) node.append(spoken);
  let last = "";
  let timer = 0;

  /** @param {Text} text */
  function announce(text) {
    clearTimeout(timer);
    timer = setTimeout(() => setText(spoken, node.closest(".veiled") ? "" : plain(text)), SPOKEN_AFTER_MS);
  }

  return {
    node,
    control: shown,
    draw(data) {
      const { title, text, tone } = asMessage(data ?? "");
      node.dataset.tone = tone;
      const json = JSON.stringify([title, text]);
      if (json === last) return;
      last = json;
      refill(shown, [...(title ? [setText(el("strong"), title), " "] : []), ...nodesOf(text)]);
      if (spec.announce) announce(sentences(title, text));
    },
  };
}

/**
 * The first row and the first column are headings.
 * @param {number} row
 * @param {number} column
 */
function makeCell(row, column) {
  if (row === 0) return { node: el("th", { scope: "col" }) };
  return { node: column === 0 ? el("th", { scope: "row" }) : el("td") };
}

/**
 * @param {HTMLTableCellElement} node
 * @param {Cell} cell
 * @param {View} view
 */
function drawCell(node, { text, tone, click, label }, view) {
  const tag = click ? "button" : "span";
  const content = node.querySelector(tag) ?? el(tag);
  if (!content.parentNode) node.replaceChildren(content);
  node.className = tone;
  setText(content, text);
  if (!click) return;
  setAttributes(content, { "aria-label": plain(label) || null });
  content.toggleAttribute("data-repeats", view.actions.repeats(click.action));
  content.onclick = () => view.click(click);
}

/**
 * @param {FigureSpec} spec
 * @param {View} view
 * @returns {Part<Cells>}
 */
export function table(spec, view) {
  const body = el("tbody");
  const node = el("div", { class: "table", tabindex: 0, role: "group", "aria-label": plain(spec.label) });
  node.append(el("table", {}, body));
  /** @type {{ node: Element, places: { node: HTMLTableCellElement }[] }[]} */
  const lines = [];
  return {
    node,
    draw(data) {
      const rows = data?.rows ?? [];
      resize(body, lines, rows.length, () => ({ node: el("tr"), places: [] }));
      rows.forEach((cells, row) => {
        const { node: line, places } = lines[row];
        resize(line, places, cells.length, (column) => makeCell(row, column));
        cells.forEach((cell, column) => drawCell(places[column].node, cell, view));
      });
    },
  };
}

/** @returns {Part<Meter>} */
export function progress() {
  const bar = el("progress", { "aria-label": say("progress") });
  const caption = el("span");
  return {
    node: el("div", { class: "progress" }, bar, caption),
    draw(data) {
      bar.value = data?.share ?? 0;
      setText(caption, data?.text ?? "");
    },
  };
}

/** @returns {Part<Readout>} */
export function readout() {
  const node = el("p", { class: "readout" });
  return {
    node,
    draw: (data) => void (data || setText(node, "")),
    frame({ text, values }, step) {
      setText(node, plain(text).replace("{value}", values[Math.min(step, values.length - 1)]));
    },
  };
}
