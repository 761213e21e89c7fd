// A derivation, shown one line at a time.

/** @import { Derivation, DerivationSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { clamp, el, resize, setAttributes, textButton } from "../dom.js";
import { setText } from "../text.js";
import { say } from "../words.js";

class Row {
  formula = el("p", { class: "equation" });
  reason = el("p", { class: "faint" });
  node = el("li", {}, this.formula, this.reason);
}

/**
 * @param {DerivationSpec} spec
 * @param {View} view
 * @returns {Part<Derivation>}
 */
export function derivation(spec, view) {
  /** @type {Row[]} */
  const rows = [];
  const list = el("ol", { "aria-live": "polite" });
  const counter = el("span", { class: "faint" });
  const shown = () => clamp(view.settings[spec.setting], 1, Math.max(1, rows.length));

  /** @param {number} change */
  function move(change) {
    view.set({ [spec.setting]: clamp(shown() + change, 1, Math.max(1, rows.length)) });
    rows[shown() - 1]?.node.scrollIntoView({ block: "nearest" });
  }
  const back = textButton(say("back"), () => move(-1), { "data-repeats": "", "data-testid": "previous-line" });
  const next = textButton(say("next_line"), () => move(1), {
    class: "primary",
    "data-repeats": "",
    "data-testid": "next-line",
  });

  return {
    node: el("div", { class: "derivation" }, el("div", { class: "row" }, back, next, counter), list),
    draw(data) {
      resize(list, rows, data?.lines.length ?? 0, () => new Row());
      data?.lines.forEach(({ formula, reason }, index) => {
        setText(rows[index].formula, formula);
        setText(rows[index].reason, reason);
      });
    },
    sync() {
      const line = shown();
      rows.forEach(({ node }, index) => {
        node.hidden = index >= line;
        node.classList.toggle("latest", index === line - 1);
      });
      setAttributes(back, { "aria-disabled": line <= 1 });
      setAttributes(next, { "aria-disabled": line >= rows.length });
      setText(counter, rows.length ? say("line_of", { line, lines: rows.length }) : "");
    },
  };
}
