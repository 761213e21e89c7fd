// One page's settings and replies. Every change goes through `apply`, which tells all that must follow it.

/** @import { Address, Start } from "./address.js" */
/** @import { Click, OpenReply, PanelReply, Setting, Shown, Text, Values } from "./contract.d.ts" */
/** @import { Shell } from "./shell.js" */
import { Actions } from "./actions.js";
import { linkTo } from "./address.js";
import { isTemporary, missingIn, RETRY_MS, sleep } from "./api.js";
import { calm } from "./dom.js";
import { History } from "./history.js";
import { holdSizes } from "./holding.js";
import { kept } from "./kept.js";
import { explain } from "./notices.js";
import { Player } from "./player.js";
import { Requests } from "./requests.js";
import { Stage } from "./stage.js";
import { sentences } from "./text.js";
import { say } from "./words.js";

/**
 * @typedef {object} Manner
 * @property {boolean} [play] The new run plays from its start. Otherwise it shows where it ends.
 * @property {boolean} [reset] All other settings return to their defaults.
 */

export class View {
  shell;
  notices;
  page;
  start;
  /** The settings that the opening link named. */
  linked;
  /** @type {string[]} The names of the settings that stand for the visitor's own files. */
  materials;
  /** @type {Values} */
  settings;
  /** @type {Record<string, Shown | undefined>} Each panel's latest reply. */
  replies = {};
  /** @type {symbol | null} It names the drag that is under way. */
  dragging = null;
  /** Whether the run should play as soon as its reply is here. */
  autoplay;
  closed = false;
  /** @type {number | null} The step that the run is held at, while a lecture card has not been revealed. */
  heldAt = null;
  /** @type {Record<string, number>} Where Reveal has moved sliders to, which is no change of the visitor's. */
  movedByReveal = {};
  /** @type {{ ink: Uint8Array, caption: Text } | null} The picture on a wall that is being pointed at. */
  pointedAt = null;

  /** @type {Actions} */
  actions = new Actions(this);
  /** @type {Player} */
  player = new Player(this);
  /** @type {Requests} */
  requests = new Requests(this);
  /** @type {History} */
  history;
  /** @type {Stage} */
  stage;
  #address;
  #listening = new AbortController();

  /**
   * Opens page `name` at the link that `address` holds, waiting for the server if it is away.
   * @param {Shell} shell
   * @param {string} name
   * @param {Address} address
   * @returns {Promise<View>}
   */
  static async open(shell, name, address) {
    const start = address.read();
    while (true) {
      try {
        /** @type {Promise<OpenReply>} */
        const asking = shell.api.post(`open/${name}`, { link: start.link, key: address.key });
        const [opened] = await Promise.all([asking, kept.refresh()]);
        shell.notices.online();
        if (opened.problems.length) shell.notices.warn(sentences(...opened.problems));
        return new View(shell, opened, address, start);
      } catch (error) {
        if (!isTemporary(error)) throw error;
        shell.notices.offline(error);
        await sleep(RETRY_MS);
      }
    }
  }

  /**
   * @param {Shell} shell
   * @param {OpenReply} opened
   * @param {Address} address
   * @param {Start} start
   */
  constructor(shell, { page, values }, address, start) {
    this.shell = shell;
    this.notices = shell.notices;
    this.page = page;
    this.start = start;
    this.linked = values;
    this.#address = address;
    this.autoplay = page.autoplay && !("step" in values);
    this.materials = this.#namesOf((setting) => setting.kind === "material");
    this.history = new History(address.key, this.#namesOf((setting) => setting.undoable), this.materials);

    const runs = start.link ? {} : this.#rememberedRuns();
    const opening = { ...this.#defaults(), ...runs, ...values, ...this.keptFiles() };
    const earlier = { ...opening, ...start.earlier, ...this.keptFiles(), ...start.replaced };
    this.settings = { ...opening, ...start.changes };
    this.stage = new Stage(this);
    // A pasted link, or work done on another page, takes the place of what was here, so that is a step too.
    this.history.record(earlier, this.settings);
    if (!start.left) this.#warnOfSendersFiles();

    const takeOtherTabsFiles = () => this.apply(this.keptFiles(), { recorded: true });
    kept.addEventListener("change", takeOtherTabsFiles, { signal: this.#listening.signal });
    this.apply({});
    if (start.runs) this.actions.run(start.runs.action, start.runs.given);
  }

  /** Whether what is on screen is about to change. */
  get behind() {
    return this.actions.busy || this.requests.outdated("main");
  }

  /** Whether the page plays a run. */
  get hasSteps() {
    return "step" in this.page.settings;
  }

  /** The hash of the current file of each material. */
  keptFiles() {
    return Object.fromEntries(this.materials.map((name) => [name, kept.current(name)]));
  }

  /** A link names a material only while something on screen uses it. */
  link() {
    const settings = Object.entries(this.settings);
    const relevant = settings.filter(([name]) => !this.materials.includes(name) || this.requests.uses(name));
    return linkTo(this.page, Object.fromEntries(relevant));
  }

  /**
   * The visitor changes settings.
   * @param {Values} changes
   * @param {Manner} manner
   */
  set(changes, { play = false, reset = false } = {}) {
    const all = reset ? { ...this.#defaults(), ...this.keptFiles(), ...changes } : changes;
    this.actions.overtake(Object.keys(all));
    this.apply(all, { play });
  }

  /**
   * A click on a part either runs an action or sets settings.
   * @param {Partial<Click>} click
   * @param {Manner} [manner]
   */
  click(click, manner) {
    if (click.action) this.actions.run(click.action, click.arguments, [], manner?.play);
    else this.set(click.sets ?? {}, manner);
  }

  /**
   * While a drag lasts, only the main panel and the live ones follow it, and its changes are one Undo step.
   * @param {boolean} on
   */
  drag(on) {
    const hasEnded = this.dragging && !on && !this.closed;
    this.dragging = on ? Symbol() : null;
    if (hasEnded) this.#writeAddress();
    holdSizes(this.stage.node, on);
    this.stage.markWaiting();
    this.requests.pump();
  }

  /**
   * Changes settings, and says whether that made an Undo step. A change that is already `recorded` makes none,
   * and all those of one `gesture` make one.
   * @param {Values} changes
   */
  apply(changes, { play = false, recorded = false, gesture = this.dragging } = {}) {
    const after = { ...this.settings, ...this.#lapsedBy(changes), ...changes };
    if (this.heldAt !== null && this.hasSteps) after.step = this.heldAt;
    const isStep = !recorded && this.history.record(this.settings, after, gesture);
    if (isStep) this.notices.withdrawOffers();
    this.settings = after;
    if (this.closed) return isStep;

    const changesTheRun = Object.keys(changes).length > 0 && !("step" in changes) && this.requests.outdated("main");
    if (this.hasSteps && changesTheRun) this.stopPlaying();
    if (play) this.autoplay = true;
    this.requests.pump();
    this.stage.paint();
    this.stage.markWaiting();
    this.#writeAddress();
    this.startPlaying();
    return isStep;
  }

  /**
   * @param {string} panel
   * @param {PanelReply} reply
   */
  receive(panel, { shown, used }) {
    this.replies[panel] = shown;
    this.startPlaying();
    this.stage.paint();
    const usesMaterial = this.materials.some((name) => this.settings[name] && used.includes(name));
    if (usesMaterial) this.#writeAddress();
    this.shell.countReply(panel);
  }

  /** Plays the run, if it is waiting to be played and its reply is here. */
  startPlaying() {
    if (!this.autoplay || this.requests.outdated("main")) return;
    this.autoplay = false;
    if (!this.hasSteps) return;
    if (calm.matches && !this.player.timeline.timed) this.player.seek(Infinity);
    else this.player.play(0);
  }

  stopPlaying() {
    this.player.stop();
    this.autoplay = false;
  }

  /**
   * Tells the visitor why a request failed. If a file or a run is lost for good, the page carries on without it.
   * @param {unknown} error
   */
  failed(error) {
    const message = explain(error);
    if (!message) return reportError(error);
    this.notices.warn(message);
    const hash = missingIn(error);
    const lost = hash && Object.keys(this.settings).find((name) => this.settings[name] === hash);
    if (lost) this.#doWithout(lost, hash);
  }

  /**
   * Opens another page's view, to be shown inside this one.
   * @param {string} name
   * @param {Address} address
   */
  openInner(name, address) {
    return View.open(this.shell, name, address);
  }

  close() {
    this.closed = true;
    this.#listening.abort();
    this.player.stop();
    this.#address.close?.();
    this.stage.close();
  }

  #writeAddress() {
    this.#address.write(this.link(), this.settings, Boolean(this.dragging));
  }

  /** @param {(setting: Setting) => boolean} test */
  #namesOf(test) {
    return Object.values(this.page.settings).filter(test).map(({ name }) => name);
  }

  #defaults() {
    return Object.fromEntries(Object.values(this.page.settings).map((setting) => [setting.name, setting.default]));
  }

  /**
   * The defaults of the settings that these changes leave with nothing to point to.
   * @param {Values} changes
   */
  #lapsedBy(changes) {
    /** @param {string} name */
    const isChanged = (name) => name in changes && changes[name] !== this.settings[name];
    const lapsed = Object.values(this.page.settings).filter((setting) => setting.lapses_with.some(isChanged));
    return Object.fromEntries(lapsed.map((setting) => [setting.name, setting.default]));
  }

  #rememberedRuns() {
    const names = this.#namesOf((setting) => setting.kind === "job" && setting.remembered);
    return Object.fromEntries(names.map((name) => [name, kept.current(name)]));
  }

  #warnOfSendersFiles() {
    for (const setting of Object.values(this.page.settings)) {
      if (setting.kind !== "material") continue;
      const theirs = this.linked[setting.name];
      const ours = kept.current(setting.name);
      if (!theirs || theirs === ours) continue;
      this.notices.warn(sentences(setting.stays, say("ask_for_the_file"), ours && say("own_file_instead")));
    }
  }

  /**
   * @param {string} name
   * @param {string} hash
   */
  async #doWithout(name, hash) {
    const isMaterial = this.materials.includes(name);
    const forgetting = isMaterial ? kept.replace({ [name]: { hash: "" } }, { [name]: hash }) : kept.forget(name, hash);
    await forgetting.catch(() => {});
    this.apply({ [name]: "" }, { recorded: true });
  }
}
