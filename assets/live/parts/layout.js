// Parts that hold other parts.

/** @import { ArrowSpec, BoxSpec, FoldSpec, PopupSpec, Text } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { BuildChildren, Part } from "./index.js" */
import { el, targetOf } from "../dom.js";
import { Sheet } from "../sheet.js";
import { plain, setText } from "../text.js";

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
  if (spec.note) node.prepend(setText(el("p", { class: "note" }), spec.note));
  if (spec.title) node.prepend(setText(el("h2"), spec.title));
  const drawer = children.find((child) => child.classList.contains("drawer"));
  return { node, sync: drawer && (() => node.classList.toggle("opened", !drawer.hidden)) };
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

/**
 * @param {ArrowSpec} spec
 * @returns {Part}
 */
export function arrow(spec) {
  return { node: el("div", { class: `arrow ${spec.direction}`, "aria-hidden": true }) };
}

/**
 * A button that stands directly in it is a choice, and closes it.
 * @param {PopupSpec} spec
 * @param {View} view
 * @param {BuildChildren} buildChildren
 * @returns {Part<Text>}
 */
export function popup(spec, view, buildChildren) {
  // No setting changes, but the parts that have come into view need their replies.
  const { node, button, dialog } = new Sheet(view, spec.label, "popup", () => view.set({}));
  button.classList.add("drops");
  dialog.append(...buildChildren(() => dialog.open));
  dialog.addEventListener("click", (event) => {
    if (targetOf(event).closest("button")?.parentNode === dialog) dialog.close();
  });
  // Not every screen reader finds a name in a formula, so the button also has its label as plain text.
  const [seen, spoken] = [el("span", { "aria-hidden": true }), el("span", { class: "unseen" })];
  /** @param {Text | null} label */
  function draw(label) {
    if (!seen.parentNode) button.replaceChildren(seen, spoken);
    setText(seen, label ?? spec.label);
    setText(spoken, plain(label ?? spec.label));
  }
  return { node, control: button, draw };
}
