import { el, plain, setText, source, withTerms } from "../dom.js";

const labelled = (spec, view) => el("span", { class: "label" }, ...withTerms(spec.label, view.page.glossary));
const change = (spec, view, value) => view.set({ [spec.setting]: value, ...spec.also, ...spec.presets?.[value] }, { play: spec.play });

export function slider(spec, view) {
  const { low, high } = view.page.settings[spec.setting];
  const { stops, unit = "" } = spec;
  const range = stops ? { min: 0, max: stops.length - 1 } : { min: low, max: high, step: spec.step ?? 1 };
  const [panel, key] = source(spec.limit ?? "");
  const oninput = () => {
    const pinned = spec.pins && control.value === control.max;
    change(spec, view, stops ? stops[control.valueAsNumber] : pinned ? high : control.valueAsNumber);
  };
  const onpointerdown = () => {
    view.drag(true);
    const ended = new AbortController();
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (ended.abort(), view.drag(false)), { signal: ended.signal });
  };
  const control = el("input", { type: "range", ...range, "aria-label": plain(spec.label), oninput, onpointerdown });
  const shown = el("b");
  return {
    node: el("div", { class: "slider" }, labelled(spec, view), shown, control),
    control,
    sync(settings) {
      const limit = view.replies[panel]?.[key] ?? Infinity;
      const value = Math.min(settings[spec.setting], limit);
      if (limit < Infinity && !stops && Number(control.max) !== limit) control.max = limit;
      const place = stops ? stops.findLastIndex((stop) => stop <= settings[spec.setting]) : value;
      if (control.valueAsNumber !== place) control.value = Math.max(place, Number(control.min));
      const text = value.toLocaleString("en", { maximumFractionDigits: 6 }).replace("-", "−") + unit;
      if (shown.textContent !== text) control.setAttribute("aria-valuetext", (shown.textContent = text));
    },
  };
}

export function choice(spec, view) {
  const options = view.page.settings[spec.setting].options.filter(([, label]) => label);
  const pick = (value) => {
    change(spec, view, spec.folds && view.settings[spec.setting] === value ? "" : value);
    if (spec.folds) setTimeout(() => node.parentNode.scrollIntoView({ block: "nearest" }), 120);
  };
  const buttons = options.map(([value, label]) => el("button", { "data-value": value, onclick: () => pick(value) }, label));
  const group = el("div", { class: "segments", role: "group", "aria-label": plain(spec.label) }, ...buttons);
  const node = el("div", { class: "choice" }, labelled(spec, view), group);
  let shown;
  return {
    node,
    sync(settings) {
      if (shown === settings[spec.setting]) return;
      shown = settings[spec.setting];
      buttons.forEach((button, index) => button.setAttribute("aria-pressed", options[index][0] === shown));
    },
  };
}

/** With `show`, the options come from the reply. */
export function menu(spec, view) {
  let options;
  const control = el("select", { "aria-label": plain(spec.label), onchange: () => change(spec, view, options[control.selectedIndex][0]) });
  const draw = (listed) => control.replaceChildren(...(options = listed).map(([value, label]) => el("option", { value }, label)));
  draw(view.page.settings[spec.setting].options ?? []);
  return {
    node: el("div", { class: "choice" }, labelled(spec, view), control),
    control,
    draw,
    sync(settings) {
      const index = options.findIndex(([value]) => value === settings[spec.setting]);
      if (control.selectedIndex !== index) control.selectedIndex = index;
    },
  };
}

export function toggle(spec, view) {
  const control = el("input", { type: "checkbox", onchange: () => change(spec, view, control.checked) });
  return { node: el("label", { class: "toggle" }, control, spec.label), control, sync: (settings) => (control.checked = settings[spec.setting]) };
}

export function entry(spec, view) {
  const { low, high, longest } = view.page.settings[spec.setting];
  const kind = longest ? { type: "text", maxlength: longest } : { type: "number", min: low, max: high, required: "" };
  const oninput = () => control.checkValidity() && change(spec, view, longest ? control.value : control.valueAsNumber);
  const onchange = () => control.reportValidity();
  const control = el("input", { ...kind, "aria-label": plain(spec.label), oninput, onchange, onblur: () => view.paint() });
  return {
    node: el("div", { class: "choice" }, labelled(spec, view), control),
    control,
    sync: (settings) => document.activeElement !== control && (control.value = settings[spec.setting]),
  };
}

/** A reply's data for a button: `sets`, and optionally another `label`. Without data, it is disabled. */
export function button(spec, view) {
  let sets = spec.sets;
  const onclick = () => (spec.action ? view.act(spec.action) : view.set(sets, spec));
  const node = el("button", { onclick, title: spec.hint, "data-keys": spec.keys }, spec.label);
  return {
    node,
    draw(data) {
      node.disabled = !data;
      sets = data?.sets;
      setText(node, data?.label ?? spec.label);
    },
  };
}

export function upload(spec, view) {
  const send = (files) => {
    const megabytes = (bytes) => `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;
    const size = files.reduce((total, file) => total + file.size, 0);
    const what = files.length > 1 ? `These ${files.length} files have` : `${files[0].name} has`;
    if (size > spec.largest) view.shell.notify(`${what} ${megabytes(size)}; the limit is ${megabytes(spec.largest)}.`, "bad");
    else if (files.length > (spec.most ?? 1)) view.shell.notify(`Choose at most ${spec.most} files at a time.`, "bad");
    else view.act(spec.action, files);
  };
  const onchange = () => {
    if (control.files.length) send([...control.files]);
    control.value = "";
  };
  const control = el("input", { type: "file", accept: spec.accept, multiple: spec.most ? "" : null, hidden: "", onchange });
  return { node: el("span", {}, el("button", { onclick: () => control.click() }, spec.label), control), control };
}
