import { el, setText } from "../dom.js";
import { choice } from "./controls.js";

export function transport(spec, view) {
  const { player } = view;
  const button = (test, label, hint, keys, onclick) => el("button", { "data-testid": test, "aria-label": hint, title: `${hint} (${keys.split(" ")[0]})`, "data-keys": keys, "data-repeats": "", onclick }, label);
  const marks = () => [...(player.timeline.marks ?? [])];
  const play = button("play", "Play", "Play or pause", "Space k", () => (player.playing ? player.seek(player.step) : player.play()));
  const sweeps = [
    button("sweep-back", "‹‹ Sweep", "Back one sweep", "<", () => player.seek(marks().findLast((mark) => mark < player.step) ?? 0)),
    button("sweep", "Sweep ››", "Forward one sweep", ">", () => player.seek(marks().find((mark) => mark > player.step) ?? Infinity)),
  ];
  for (const node of sweeps) node.className = "secondary";
  play.className = "primary";
  play.removeAttribute("data-repeats");
  const scrub = el("input", { type: "range", min: 0, "aria-label": "Step of the run", "data-testid": "scrub", oninput: () => player.seek(scrub.valueAsNumber) });
  const counter = el("span", { class: "counter", "data-testid": "counter" });
  const speed = choice({ setting: "speed", label: "Speed" }, view);
  speed.node.classList.add("secondary", "unlabelled");
  const node = el(
    "div",
    { class: "row transport" },
    play,
    button("reset", "Reset", "Reset to the start", "r", () => player.seek(0)),
    sweeps[0],
    button("back", "‹ Back", "Back one step", ", ArrowLeft", () => player.seek(player.step - 1)),
    button("step", `${spec.label} ›`, `${spec.label} forward`, ". ArrowRight", () => player.seek(player.step < player.timeline.steps ? player.step + 1 : 0)),
    sweeps[1],
    scrub,
    counter,
    speed.node,
  );
  return {
    node,
    sync(settings) {
      const { steps, unit, marks: swept } = player.timeline;
      speed.sync(settings);
      if (scrub.max !== `${steps}`) scrub.max = steps;
      scrub.value = player.step;
      for (const sweep of sweeps) sweep.hidden = !swept;
      setText(play, player.playing ? "Pause" : "Play");
      setText(counter, `${unit} ${player.step} of ${steps}`);
    },
  };
}
