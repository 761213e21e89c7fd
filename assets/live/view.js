// One page's settings, replies and parts.

import { linkTo } from "./address.js";
import { passing, sleep } from "./api.js";
import { el, save, source } from "./dom.js";
import { PARTS } from "./parts/index.js";
import { Player } from "./player.js";
import { Requests } from "./requests.js";
import { kept } from "./storage.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class View {
  /** Opens page `name` at the link that `address` holds, waiting for the server if it is away. */
  static async open(shell, name, address) {
    const start = address.read();
    for (;;) {
      try {
        const { page, values, problems } = await shell.api.post(`open/${name}`, { link: start.link });
        shell.online();
        if (problems.length) shell.notify(problems.join(" "), "bad");
        return new View(shell, page, values, address, start);
      } catch (error) {
        if (!passing(error)) throw error;
        shell.offline(error);
        await sleep(600);
      }
    }
  }

  constructor(shell, page, values, address, start) {
    Object.assign(this, { shell, page, address, start, api: shell.api, replies: {}, parts: [], linked: values });
    this.materials = Object.keys(page.settings).filter((name) => page.settings[name].what);
    this.settings = { ...this.defaults(), ...values, ...this.keptFiles() };
    this.player = new Player(this);
    this.requests = new Requests(this);
    this.autoplay = page.autoplay && !("step" in values);
    this.node = el("div", { class: "scene" }, this.build(page.layout, []));
    for (const name of this.materials.filter((name) => values[name] && values[name] !== kept.hash(name) && !start.left)) {
      const instead = kept.hash(name) ? " What you see uses your own instead." : "";
      shell.notify(`This link was made with ${page.settings[name].what}, which a link cannot carry. Ask its sender for the file, and load it here.${instead}`, "bad");
    }
    this.set({});
  }

  defaults() {
    return Object.fromEntries(Object.entries(this.page.settings).map(([name, setting]) => [name, setting.default]));
  }

  keptFiles() {
    return Object.fromEntries(this.materials.map((name) => [name, kept.hash(name)]));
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

  /** Changes settings. With `play`, the new run plays from its start; otherwise it shows where it ends. */
  set(changes, { play = false, reset = false } = {}) {
    if (this.closed) return;
    if (reset) for (const part of this.parts) part.beforeReset?.();
    if (reset) this.settings = { ...this.defaults(), ...this.keptFiles() };
    Object.assign(this.settings, changes);
    if (Object.keys(changes).length && !("step" in changes) && "step" in this.settings && this.requests.outdated("main")) {
      this.player.stop();
      this.autoplay = false;
    }
    if (play) this.autoplay = true;
    this.requests.pump();
    this.arrange();
    this.paint();
    this.markWaiting();
    this.address.write(this.link(), this);
    this.startPlaying();
  }

  arrange() {
    for (const { spec, node, wanted } of this.parts) if (spec.when || spec.unless || spec.needs) node.hidden = !wanted();
  }

  link() {
    const relevant = ([name]) => !this.materials.includes(name) || this.requests.uses(name);
    return linkTo(this.page, Object.fromEntries(Object.entries(this.settings).filter(relevant)));
  }

  /** While a drag lasts, only the main panel and the live ones follow it. */
  drag(on) {
    this.dragging = on;
    this.requests.pump();
  }

  receive(panel, reply) {
    this.replies[panel] = reply;
    this.arrange();
    this.startPlaying();
    this.paint();
    if (this.materials.some((name) => this.settings[name] && reply.used.includes(name))) this.address.write(this.link(), this);
    if (panel === "main") this.shell.painted();
  }

  startPlaying() {
    if (!this.autoplay || this.requests.outdated("main")) return;
    this.autoplay = false;
    if (!("step" in this.settings)) return;
    if (calm.matches) this.player.seek(Infinity);
    else this.player.play(0);
  }

  refused(error) {
    const lost = this.materials.find((name) => this.settings[name] === error.missing);
    if (!lost) return this.shell.notify(error.message, "bad");
    this.shell.notify(`This browser no longer holds ${this.page.settings[lost].what}. Load the file again.`, "bad");
    this.set({ [lost]: "" });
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
  }

  markWaiting() {
    for (const part of this.parts) if (part.panel) part.node.classList.toggle("waiting", this.requests.outdated(part.panel));
  }

  /** Actions run in turn, so that each sees the material that the one before left. */
  act(name, files = []) {
    return (this.acting = Promise.resolve(this.acting).then(() => this.perform(name, files)));
  }

  async perform(name, files) {
    const form = new FormData();
    form.set("settings", JSON.stringify(this.settings));
    for (const file of files) form.append("file", file);
    const done = this.shell.working();
    try {
      const { download, settings, notice, keep, go } = await this.api.post(`action/${this.page.name}/${name}`, form);
      if (download) return save(download.name, new Blob([download.data], { type: download.media_type }));
      for (const [setting, { hash, data }] of Object.entries(keep)) await kept.put(setting, hash, data);
      if (go) return location.assign(this.shell.base + go);
      const undo = () => (Object.keys(keep).forEach((setting) => kept.undo(setting)), this.set(this.keptFiles()));
      if (notice) this.shell.notify(notice, "good", Object.keys(keep).length ? ["Undo", undo] : null);
      else this.shell.dismiss();
      this.set({ ...settings, ...this.keptFiles() });
      this.requests.refresh();
    } catch (error) {
      if (error.status) this.refused(error);
      else this.shell.notify("The server did not answer. Nothing was changed; try again.", "bad");
    } finally {
      done();
    }
  }

  close() {
    this.closed = true;
    this.player.stop();
    this.address.close?.();
    for (const part of this.parts) part.close?.();
  }
}
