// Parts that hold other parts.

/** @import { BoxSpec, FoldSpec } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { BuildChildren, Part } from "./index.js" */
import { el } from "../dom.js";
import { setText } from "../text.js";

/**
 * @param {BoxSpec} spec
 * @param {View} _view
 * @param {BuildChildren} buildChildren
 * @returns {Part}
 */
export function box(spec, _view, buildChildren) {
  const children = buildChildren();
  spec.widths?.forEach((width, index) => children[index].style.setProperty("--share", String(width)));
  const node = el("div", { class: spec.arrangement }, ...children);
  if (spec.title) node.prepend(setText(el("h2"), spec.title));
  return { node };
}

/**
 * @param {FoldSpec} spec
 * @param {View} view
 * @param {BuildChildren} buildChildren
 * @returns {Part}
 */
export function fold(spec, view, buildChildren) {
  const node = el("details", {}, setText(el("summary"), spec.label));
  node.append(el("div", { class: "stack" }, ...buildChildren(() => node.open)));
  // No setting changes, but the parts that have come into view need their replies.
  node.ontoggle = () => view.set({});
  return { node };
}
