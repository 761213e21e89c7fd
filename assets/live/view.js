// One page's settings, replies and parts.

import { Actions, explain } from "./actions.js";
import { linkTo } from "./address.js";
import { isTemporary, sleep } from "./api.js";
import { el, source } from "./dom.js";
import { History } from "./history.js";
import { kept } from "./kept.js";
import { PARTS } from "./parts/index.js";
import { Player } from "./player.js";
import { Requests } from "./requests.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class View {
  /** Opens page `name` at the link that `address` holds, waiting for the server if it is away. */
  static async open(shell, name, address) {
    const start = address.read();
    for (;;) {
      try {
        const [{ page, values, problems }] = await Promise.all([shell.api.post(`open/${name}`, { link: start.link }), kept.refresh()]);
        shell.online();
        if (problems.length) shell.notify(problems.join(" "), "bad");
        return new View(shell, page, values, address, start);
      } catch (error) {
        if (!isTemporary(error)) throw error;
        shell.offline(error);
        await sleep(600);
      }
    }
  }

  constructor(shell, page, values, address, start) {
    Object.assign(this, { shell, page, address, start, api: shell.api, replies: {}, parts: [], linked: values });
    const named = (test) => Object.keys(page.settings).filter((name) => test(page.settings[name]));
    this.materials = named(({ kind }) => kind === "Material");
    const remembered = start.link ? [] : named((setting) => setting.remembered).map((name) => [name, kept.current(name)]);
    this.settings = { ...this.defaults(), ...Object.fromEntries(remembered), ...values, ...this.keptFiles() };
    const earlier = { ...this.settings, ...start.earlier, ...this.keptFiles(), ...start.replaced };
    Object.assign(this.settings, start.changes);
    this.history = new History(address.key, named((setting) => setting.undoable), this.materials);
    this.actions = new Actions(this);
    this.player = new Player(this);
    this.requests = new Requests(this);
    this.autoplay = page.autoplay && !("step" in values);
    this.node = el("div", { class: "scene" }, this.build(page.layout, []));
    // A pasted link, or work done on another page, takes the place of what was here, so that is a step too.
    this.history.record(earlier, this.settings);
    for (const name of this.materials.filter((name) => values[name] && values[name] !== kept.current(name) && !start.left)) {
      const instead = kept.current(name) ? " What you see uses your own instead." : "";
      shell.notify(`This link was made with ${page.settings[name].what}, which a link cannot carry. Ask its sender for the file, and load it here.${instead}`, "bad");
    }
    this.listening = new AbortController();
    kept.addEventListener("change", () => this.apply(this.keptFiles(), { recorded: true }), { signal: this.listening.signal });
    this.apply({});
  }

  defaults() {
    return Object.fromEntries(Object.entries(this.page.settings).map(([name, setting]) => [name, setting.default]));
  }

  keptFiles() {
    return Object.fromEntries(this.materials.map((name) => [name, kept.current(name)]));
  }

  /** `gates` say whether the enclosing parts are open. */
  build(spec, gates) {
    const holds = ([name, values]) => values.includes(this.settings[name]);
    const supplied = () => !spec.needs || Boolean(this.replies.main?.[spec.needs]);
    const wanted = () => supplied() && Object.entries(spec.when ?? {}).every(holds) && !Object.entries(spec.unless ?? {}).some(holds);
    const within = [...gates, wanted];
    const part = PARTS[spec.kind](spec, this, (child, ...more) => this.build(child, [...within, ...more]));
    Object.assign(part, { spec, wanted, visible: () => within.every((open) => open()) });
    if (spec.style) part.node.className += ` ${spec.style}`;
    if (spec.test) (part.control ?? part.node).dataset.testid = spec.test;
    if (spec.show) [part.panel, part.key] = source(spec.show);
    this.parts.push(part);
    return part.node;
  }

  panels() {
    return new Set(this.parts.filter((part) => part.panel && part.visible()).map((part) => part.panel));
  }

  /** The visitor changes settings. With `reset`, all the others return to their defaults. */
  set(changes, { play = false, reset = false } = {}) {
    const all = reset ? { ...this.defaults(), ...this.keptFiles(), ...changes } : changes;
    this.actions.overtake(Object.keys(all));
    this.apply(all, { play });
  }

  /** What a click on a part does: it `sets` settings, or runs an `action` with its `arguments`. */
  click({ sets, action, arguments: given }, options) {
    if (action) this.actions.run(action, given);
    else this.set(sets, options);
  }

  /** With `play`, the new run plays from its start; otherwise it shows where it ends. Says whether it made an Undo step. */
  apply(changes, { play = false, recorded = false } = {}) {
    const after = { ...this.settings, ...changes };
    const isStep = !recorded && this.history.record(this.settings, after, this.dragging);
    if (isStep) this.shell.withdrawOffers();
    this.settings = after;
    if (this.closed) return isStep;
    if (Object.keys(changes).length && !("step" in changes) && "step" in this.settings && this.requests.outdated("main")) {
      this.player.stop();
      this.autoplay = false;
    }
    if (play) this.autoplay = true;
    this.requests.pump();
    this.arrange();
    this.paint();
    this.markWaiting();
    this.address.write(this.link(), this.settings);
    this.startPlaying();
    return isStep;
  }

  /** Whether what is on screen is about to change. */
  get behind() {
    return this.actions.busy || this.requests.outdated("main");
  }

  /** A sentence about the first box on screen whose text cannot be used, if there is one. */
  fault() {
    return this.parts.find((part) => part.visible() && part.fault?.())?.fault();
  }

  arrange() {
    for (const { spec, node, wanted } of this.parts) if (spec.when || spec.unless || spec.needs) node.hidden = !wanted();
  }

  link() {
    const relevant = ([name]) => !this.materials.includes(name) || this.requests.uses(name);
    return linkTo(this.page, Object.fromEntries(Object.entries(this.settings).filter(relevant)));
  }

  /** While a drag lasts, only the main panel and the live ones follow it, and its changes are one Undo step. */
  drag(on) {
    this.dragging = on ? Symbol() : null;
    this.requests.pump();
  }

  receive(panel, reply) {
    this.replies[panel] = reply;
    this.arrange();
    this.startPlaying();
    this.paint();
    if (this.materials.some((name) => this.settings[name] && reply.used.includes(name))) this.address.write(this.link(), this.settings);
    if (panel === "main") this.shell.painted();
  }

  startPlaying() {
    if (!this.autoplay || this.requests.outdated("main")) return;
    this.autoplay = false;
    if (!("step" in this.settings)) return;
    if (calm.matches) this.player.seek(Infinity);
    else this.player.play(0);
  }

  failed(error) {
    const lost = error.missing && Object.keys(this.settings).find((name) => this.settings[name] === error.missing);
    const what = lost && this.page.settings[lost].what;
    const message = what ? `This browser no longer holds ${what}. Load the file again.` : explain(error);
    if (!message) return reportError(error);
    this.shell.notify(message, "bad");
    if (!lost) return;
    const forgotten = what ? kept.replace({ [lost]: { hash: "" } }, { [lost]: error.missing }) : kept.forget(lost, error.missing);
    forgotten.catch(() => {}).then(() => this.apply({ [lost]: "" }, { recorded: true }));
  }

  data(part) {
    const data = this.replies[part.panel]?.[part.key];
    return data?.$steps ? data.$steps[Math.min(this.player.step, data.$steps.length - 1)] : data;
  }

  /** A part has `sync` for the settings, `draw` for new data, and `frame` for a new step. */
  paint(force = false) {
    const { step } = this.player;
    for (const part of this.parts) {
      if (force) part.drawn = undefined;
      if (!part.visible()) continue;
      const data = this.data(part);
      const fresh = data !== undefined && data !== part.drawn;
      if (fresh) part.draw?.((part.drawn = data));
      part.sync?.(this.settings);
      if (part.drawn && (fresh || step !== part.step)) part.frame?.(part.drawn, (part.step = step));
    }
    this.shell.focus.rescue();
  }

  markWaiting() {
    for (const part of this.parts) if (part.panel) part.node.classList.toggle("waiting", this.requests.outdated(part.panel));
  }

  close() {
    this.closed = true;
    this.listening.abort();
    this.player.stop();
    this.address.close?.();
    for (const part of this.parts) part.close?.();
  }
}
