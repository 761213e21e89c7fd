import { el, plain, setText, source, withTerms } from "../dom.js";

const labelled = (spec, view) => el("span", { class: "label" }, ...withTerms(spec.label, view.page.glossary));
const change = (spec, view, value) => view.set({ [spec.setting]: value, ...spec.also }, { play: spec.play });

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

/** Text that cannot be used stays in its box with a sentence, and holds up the page's actions until it is put right. */
export function entry(spec, view) {
  const { kind, low, high, longest, expected } = view.page.settings[spec.setting];
  const attributes = kind === "Text" ? { type: "text", maxlength: longest } : { type: "number", min: low, max: high, required: "" };
  const problem = el("span", { class: "problem", role: "alert" });
  let atFocus, synced;
  const oninput = () => {
    const valid = control.validity.valid;
    setText(problem, valid ? "" : `It must be ${expected}.`);
    // On the way to 5000 the box held 500, which must not stay behind as the setting.
    synced = !valid ? atFocus : kind === "Text" ? control.value : control.valueAsNumber;
    change(spec, view, synced);
  };
  const onfocus = () => (atFocus = view.settings[spec.setting]);
  const onkeydown = (event) => event.key === "Enter" && !event.isComposing && !event.repeat && spec.submits && view.actions.run(spec.submits);
  const control = el("input", { ...attributes, "aria-label": plain(spec.label), oninput, onfocus, onkeydown });
  return {
    node: el("div", { class: "choice" }, labelled(spec, view), control, problem),
    control,
    fault: () => !control.validity.valid && `“${plain(spec.label)}” must be ${expected}.`,
    sync(settings) {
      if (synced === settings[spec.setting]) return;
      control.value = atFocus = synced = settings[spec.setting];
      setText(problem, "");
    },
  };
}

/** It keeps the focus when it is disabled, and takes a click that comes before the reply that would enable it. */
export function button(spec, view) {
  const repeats = view.page.repeating.includes(spec.action);
  let offered = spec;
  const onclick = () => (offered || (repeats && view.behind)) && view.click(offered ?? spec, spec);
  const node = el("button", { onclick, title: spec.hint, "data-keys": spec.keys, "data-repeats": repeats ? "" : null }, spec.label);
  return {
    node,
    draw(data) {
      offered = data && { ...spec, ...data };
      node.setAttribute("aria-disabled", !data);
      setText(node, data?.label ?? spec.label);
    },
  };
}

export function undo(spec, view) {
  const make = (way, text, label, keys) =>
    el("button", { "aria-label": label, title: label, "data-keys": keys, "data-repeats": "", onclick: () => view.actions.travel(way) }, text);
  const buttons = { undo: make("undo", "Undo", "Undo", "Control+z"), redo: make("redo", "↷", "Redo", "Control+Shift+z Control+y") };
  buttons.undo.dataset.testid = "undo";
  return {
    node: el("div", { class: "segments" }, buttons.undo, buttons.redo),
    control: buttons.undo,
    sync() {
      for (const [way, node] of Object.entries(buttons)) {
        const disabled = String(!view.history.steps[way].length);
        if (node.getAttribute("aria-disabled") !== disabled) node.setAttribute("aria-disabled", disabled);
      }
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
    else view.actions.run(spec.action, {}, files);
  };
  const onchange = () => {
    if (control.files.length) send([...control.files]);
    control.value = "";
  };
  const control = el("input", { type: "file", accept: spec.accept, multiple: spec.most ? "" : null, hidden: "", onchange });
  return { node: el("span", {}, el("button", { onclick: () => control.click() }, spec.label), control), control };
}
