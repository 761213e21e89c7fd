import { el, withTerms } from "../dom.js";

export function box(spec, view, build) {
  const heading = spec.title ? [el("h2", {}, ...withTerms(spec.title, view.page.glossary))] : [];
  const node = el("div", {}, ...heading, ...spec.children.map((child) => build(child)));
  spec.widths?.forEach((width, index) => node.children[index].style.setProperty("--share", width));
  return { node };
}

export function fold(spec, view, build) {
  const node = el("details", { ontoggle: () => view.set({}) }, el("summary", {}, spec.label));
  node.append(el("div", { class: "stack" }, ...spec.children.map((child) => build(child, () => node.open))));
  return { node };
}

