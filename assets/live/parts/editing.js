// Parts that edit a file through the page's actions, where other controls change a setting.

/** @import { Click, Draft, DraftSpec, FigureSpec, Tick, Ticks } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el, resize } from "../dom.js";
import { setText } from "../text.js";

const SAVED_AFTER_MS = 1000; // Each saving is an Undo step, so it waits for a pause in the typing.

/**
 * @param {DraftSpec} spec
 * @param {View} view
 * @returns {Part<Draft>}
 */
export function draft(spec, view) {
  const control = el("textarea", { rows: spec.lines, maxlength: spec.longest });
  /** @type {Draft | null} */
  let current = null;
  /** @type {Click | undefined} It saves what has been typed, for as long as that is not saved. */
  let unsaved;
  let timer = 0;

  function save() {
    clearTimeout(timer);
    if (unsaved) view.actions.run(unsaved.action, { ...unsaved.arguments, text: control.value });
    unsaved = undefined;
  }
  control.oninput = () => {
    unsaved = current?.saves;
    clearTimeout(timer);
    timer = setTimeout(save, SAVED_AFTER_MS);
  };
  control.onblur = save;
  control.onkeydown = (event) => {
    const submits = event.key === "Enter" && !event.isComposing;
    if (submits) event.preventDefault();
    if (submits || event.key.startsWith("Page")) save();
  };

  return {
    node: el("label", { class: "draft" }, setText(el("span", { class: "faint" }), spec.label), control),
    control,
    draw(data) {
      const isAnother = JSON.stringify(data?.saves) !== JSON.stringify(current?.saves);
      current = data;
      if (!isAnother) return;
      save();
      control.value = data?.text ?? "";
    },
    sync() {
      // A reply must not take the place of newer typing.
      if (!unsaved && !view.behind && document.activeElement !== control) control.value = current?.text ?? "";
    },
  };
}

class Box {
  input = el("input", { type: "checkbox" });
  caption = el("span");
  node = el("label", { class: "toggle" }, this.input, this.caption);
}

/**
 * @param {FigureSpec} spec
 * @param {View} view
 * @returns {Part<Ticks>}
 */
export function ticks(spec, view) {
  const list = el("div", { class: "row" });
  /** @type {Box[]} */
  const boxes = [];
  /** @type {Tick[]} */
  let current = [];
  return {
    node: el("fieldset", { class: "ticks" }, setText(el("legend", { class: "faint" }), spec.label), list),
    draw(data) {
      current = data?.ticks ?? [];
      resize(list, boxes, current.length, () => new Box());
      current.forEach(({ label, click }, index) => {
        setText(boxes[index].caption, label);
        boxes[index].input.onchange = () => view.click(click);
      });
    },
    sync() {
      if (!view.behind) current.forEach(({ ticked }, index) => (boxes[index].input.checked = ticked));
    },
  };
}
