// Parts that show one setting and change it.

/** @import { ChoiceSpec, ControlSpec, EntrySpec, MenuSpec, Option, Options, SliderSpec } from "../contract.d.ts" */
/** @import { Setting } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el, setAttributes, textButton } from "../dom.js";
import { plain, sentences, setText } from "../text.js";
import { say } from "../words.js";

/** @param {ControlSpec} spec */
const labelOf = (spec) => setText(el("span", { class: "label" }), spec.label);

/** @param {Setting} setting */
const optionsOf = (setting) => (setting.kind === "choice" ? setting.options : []);

/** @param {Setting} setting */
const rangeOf = (setting) => (setting.kind === "whole" || setting.kind === "number" ? setting : null);

/** @param {number} value */
const written = (value) => value.toLocaleString("en", { maximumFractionDigits: 6 }).replace("-", "−");

/**
 * Makes all the changes until the pointer lifts one drag.
 * @param {View} view
 */
function dragUntilLifted(view) {
  const listening = new AbortController();
  function end() {
    listening.abort();
    view.drag(false);
  }
  view.drag(true);
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
}

/**
 * It runs either over the setting's whole range, or over the indices of a list of stops.
 * @param {SliderSpec} spec
 * @param {View} view
 * @returns {Part}
 */
export function slider(spec, view) {
  const setting = view.page.settings[spec.setting];
  const range = spec.stops ? null : rangeOf(setting);
  const stops = spec.stops ?? optionsOf(setting).map(([value]) => Number(value));
  const track = range ? { min: range.low, max: range.high, step: spec.step } : { min: 0, max: stops.length - 1 };
  const control = el("input", { type: "range", ...track, "aria-label": plain(spec.label) });
  const readout = el("b");

  function chosen() {
    if (!range) return stops[control.valueAsNumber];
    const isPinned = spec.pins && control.value === control.max;
    return isPinned ? range.high : control.valueAsNumber;
  }
  control.oninput = () => view.set({ [spec.setting]: chosen() });
  control.onpointerdown = () => dragUntilLifted(view);

  return {
    node: el("div", { class: "slider" }, labelOf(spec), readout, control),
    control,
    sync(settings) {
      const wanted = settings[spec.setting];
      const limit = spec.limit && view.stage.read(spec.limit);
      const isLimited = typeof limit === "number";
      if (range) setAttributes(control, { max: isLimited ? limit : range.high });
      const value = isLimited ? Math.min(wanted, limit) : wanted;
      const place = range ? value : stops.findLastIndex((stop) => stop <= wanted);
      if (control.valueAsNumber !== place) control.valueAsNumber = Math.max(place, track.min);
      const text = written(value) + spec.unit;
      setText(readout, text);
      setAttributes(control, { "aria-valuetext": text });
    },
  };
}

/**
 * @param {ChoiceSpec} spec
 * @param {View} view
 * @returns {Part}
 */
export function choice(spec, view) {
  const options = optionsOf(view.page.settings[spec.setting]).filter(([, label]) => label);
  const buttons = options.map(([value, label]) => textButton(label, () => pick(value), { "data-value": value }));
  const group = el("div", { class: "segments", role: "group", "aria-label": plain(spec.label) }, ...buttons);
  const node = el("div", { class: "choice" }, labelOf(spec), group);

  /** @param {Option[0]} value */
  function pick(value) {
    const closes = spec.folds && view.settings[spec.setting] === value;
    view.set({ [spec.setting]: closes ? "" : value, ...spec.also });
    if (spec.folds) setTimeout(() => node.parentElement?.scrollIntoView({ block: "nearest" }), 120);
  }

  return {
    node,
    sync(settings) {
      options.forEach(([value], index) => {
        setAttributes(buttons[index], { "aria-pressed": value === settings[spec.setting] });
      });
    },
  };
}

/**
 * With `show`, the options come from the reply.
 * @param {MenuSpec} spec
 * @param {View} view
 * @returns {Part<Options>}
 */
export function menu(spec, view) {
  const control = el("select", { "aria-label": plain(spec.label) });
  /** @type {Option[0][]} */
  let values = [];

  /** @param {Option[]} options */
  function list(options) {
    values = options.map(([value]) => value);
    control.replaceChildren(...options.map(([value, label]) => el("option", { value }, plain(label))));
  }
  list(optionsOf(view.page.settings[spec.setting]));
  control.onchange = () => view.set({ [spec.setting]: values[control.selectedIndex], ...spec.also });

  return {
    node: el("div", { class: "choice" }, labelOf(spec), control),
    control,
    draw: (data) => list(data?.options ?? []),
    sync(settings) {
      const index = values.indexOf(settings[spec.setting]);
      if (control.selectedIndex !== index) control.selectedIndex = index;
    },
  };
}

/**
 * @param {ControlSpec} spec
 * @param {View} view
 * @returns {Part}
 */
export function toggle(spec, view) {
  const control = el("input", { type: "checkbox" });
  const caption = el("span");
  const node = el("label", { class: "toggle" }, control, caption);
  setText(caption, spec.label);
  control.onchange = () => view.set({ [spec.setting]: control.checked });
  return {
    node,
    control,
    sync(settings) {
      control.checked = settings[spec.setting];
    },
  };
}

/**
 * Text that cannot be used stays in its box with a sentence, and holds up the page's actions until it is put right.
 * @param {EntrySpec} spec
 * @param {View} view
 * @returns {Part}
 */
export function entry(spec, view) {
  const setting = view.page.settings[spec.setting];
  const range = rangeOf(setting);
  const label = plain(spec.label);
  const control = el("input", { type: range ? "number" : "text", "aria-label": label });
  if (range) setAttributes(control, { min: range.low, max: range.high, required: "" });
  if (setting.kind === "string") control.maxLength = setting.longest;
  const problem = el("span", { class: "problem", role: "alert" });
  /** @type {unknown} The setting's value when the typing began. */
  let beforeTyping;
  /** @type {unknown} The value that the box stands for. */
  let held;

  control.onfocus = () => {
    beforeTyping = view.settings[spec.setting];
  };
  control.oninput = () => {
    const { valid } = control.validity;
    const typed = range ? control.valueAsNumber : control.value;
    setText(problem, valid ? "" : setting.rule);
    // On the way to 5000 the box held 500, which must not stay behind as the setting.
    held = valid ? typed : beforeTyping;
    view.set({ [spec.setting]: held });
  };
  control.onkeydown = (event) => {
    const submits = event.key === "Enter" && !event.isComposing && !event.repeat;
    if (submits && spec.action) view.actions.run(spec.action);
  };

  return {
    node: el("div", { class: "choice" }, labelOf(spec), control, problem),
    control,
    fault: () => (control.validity.valid ? "" : sentences(say("entry_unusable", { label }), setting.rule)),
    sync(settings) {
      const value = settings[spec.setting];
      if (held === value) return;
      held = value;
      beforeTyping = value;
      control.value = value;
      setText(problem, "");
    },
  };
}
