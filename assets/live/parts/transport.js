// The controls that play a run and step through it.

/** @import { FigureSpec, Text } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el, setAttributes, textButton } from "../dom.js";
import { plain, setText } from "../text.js";
import { say } from "../words.js";
import { choice } from "./controls.js";

/**
 * A button for which every click counts.
 * @param {string} test
 * @param {Text} label
 * @param {string} hint
 * @param {string[]} keys
 * @param {() => void} act
 */
function stepper(test, label, hint, keys, act) {
  return textButton(label, act, { title: hint, "data-testid": test, "data-keys": keys.join(" "), "data-repeats": "" });
}

/**
 * @param {FigureSpec} spec
 * @param {View} view
 * @returns {Part}
 */
export function transport(spec, view) {
  const { player } = view;
  const sweepEnds = () => [...(player.timeline.sweep_ends ?? [])];
  const toStart = () => player.seek(0);
  const toLastSweep = () => player.seek(sweepEnds().findLast((end) => end < player.step) ?? 0);
  const toLastStep = () => player.seek(player.step - 1);
  const toNextStep = () => player.seek(player.step < player.timeline.steps ? player.step + 1 : 0);
  const toNextSweep = () => player.seek(sweepEnds().find((end) => end > player.step) ?? Infinity);

  const play = textButton(say("play"), () => (player.playing ? player.pause() : player.resume()), {
    class: "primary",
    title: say("play_hint"),
    "data-testid": "play",
    "data-keys": ["Space", "k"].join(" "),
  });
  const reset = stepper("reset", say("reset"), say("reset_hint"), ["r"], toStart);
  const sweepBack = stepper("sweep-back", say("sweep_back"), say("sweep_back_hint"), ["<"], toLastSweep);
  const back = stepper("back", say("back"), say("back_hint"), [",", "ArrowLeft"], toLastStep);
  const forward = stepper("step", spec.label, say("forward_hint"), [".", "ArrowRight"], toNextStep);
  const sweep = stepper("sweep", say("sweep"), say("sweep_hint"), [">"], toNextSweep);
  // The arrows are all that tells these two apart, and a screen reader does not say them well.
  for (const button of [sweepBack, sweep]) setAttributes(button, { "aria-label": button.title, "data-secondary": "" });

  const scrub = el("input", { type: "range", min: 0, "aria-label": say("scrub"), "data-testid": "scrub" });
  scrub.oninput = () => player.seek(scrub.valueAsNumber);
  const counter = el("span", { class: "counter", "data-testid": "counter" });
  const speed = choice({ setting: "speed", label: say("speed") }, view);
  speed.node.classList.add("unlabelled");
  speed.node.toggleAttribute("data-secondary", true);

  const buttons = [play, reset, sweepBack, back, forward, sweep];
  return {
    node: el("div", { class: "row transport" }, ...buttons, scrub, counter, speed.node),
    sync(settings) {
      const { timeline, step } = player;
      speed.sync?.(settings);
      setAttributes(scrub, { max: timeline.steps });
      scrub.valueAsNumber = step;
      sweepBack.hidden = sweep.hidden = !timeline.sweep_ends;
      setText(play, player.playing ? say("pause") : say("play"));
      setText(counter, plain(timeline.counter).replace("{step}", String(step)));
    },
  };
}
