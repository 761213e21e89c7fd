// Keeps each visible panel's reply up to date. The main panel has a line to the server and the rest share another,
// and the newest input wins.

/** @import { PanelReply, Values } from "./contract.d.ts" */
/** @import { View } from "./view.js" */
import { isTemporary, RETRY_MS, sleep } from "./api.js";
import { follow } from "./jobs.js";

const POLL_MS = 200; // while a job runs
const MOST_IN_FLIGHT = 3; // on the main line, during a drag
const MOST_REMEMBERED = 128; // replies, of one drag

/**
 * @typedef {object} Answer What is known of a panel's latest reply.
 * @property {Values} settings The settings that it is for.
 * @property {string[]} used Those of them that it read.
 * @property {number} time When it was asked for.
 * @property {boolean} due Whether the server may have more to say for the same settings.
 */

/** The requests that are on their way, for one panel or for several that take turns. */
class Line {
  inFlight = 0;
  /** @type {Values} Those of the latest request. */
  settings = {};
  sentAt = 0;
  /** How many milliseconds the server takes over a request. It is Infinity while the server is crowded or away. */
  work = Infinity;

  /** Whether a request that left now would find the server free, though the earlier replies have not arrived. */
  get hasRoom() {
    return this.inFlight < MOST_IN_FLIGHT && performance.now() - this.sentAt >= this.work;
  }
}

/** The replies of the drag that is under way. A hand goes to and fro, and need not ask twice about one place. */
class Trail {
  /** @type {Map<string, PanelReply>} */
  #replies = new Map();
  /** @type {symbol | null} */
  #drag = null;

  /**
   * @param {symbol | null} drag
   * @param {string} question
   * @param {() => Promise<PanelReply>} ask
   */
  async reply(drag, question, ask) {
    if (drag !== this.#drag) this.#replies = new Map();
    this.#drag = drag;
    const replies = this.#replies;
    const reply = replies.get(question) ?? (await ask());
    // What a job has to show changes with time.
    if (drag && !reply.shown.job) {
      replies.set(question, { ...reply, pause: 0, work: reply.pause ? Infinity : reply.work });
    }
    if (replies.size > MOST_REMEMBERED) replies.delete([...replies.keys()][0]);
    return reply;
  }
}

export class Requests {
  #view;
  /** @type {Record<string, Answer>} */
  #answers = {};
  #refreshes = 0;
  #main = new Line();
  #side = new Line();
  #trail = new Trail();
  /** @type {Promise<void> | null} It resolves once the latest main reply has been on screen. */
  #showing = null;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * Whether the reply on screen is for other settings, and not just due to be polled.
   * @param {string} panel
   */
  outdated(panel) {
    return this.#stale(panel) && !this.#answers[panel]?.due;
  }

  /**
   * Whether anything on screen depends on this setting.
   * @param {string} name
   */
  uses(name) {
    return [...this.#view.stage.panels()].some((panel) => this.#answers[panel]?.used.includes(name));
  }

  /** Asks for every panel again, because the server has changed though the settings have not. */
  refresh() {
    this.#refreshes++;
    for (const answer of Object.values(this.#answers)) answer.due = true;
    this.pump();
  }

  /** Sends whichever requests are needed and have a free slot. */
  pump() {
    const view = this.#view;
    if (view.closed) return;
    if (this.#main.inFlight ? this.#mayOverlap() : this.#stale("main")) this.#ask(this.#main, "main");
    if (this.#side.inFlight) return;
    const stale = [...view.stage.panels()].filter((panel) => panel !== "main" && this.#stale(panel));
    const wanted = view.dragging ? stale.filter((panel) => view.page.live.includes(panel)) : stale;
    /** @param {string} panel */
    const answeredAt = (panel) => this.#answers[panel]?.time ?? 0;
    const [longestWaiting] = wanted.sort((first, second) => answeredAt(first) - answeredAt(second));
    if (longestWaiting) this.#ask(this.#side, longestWaiting);
  }

  /** A drag does not wait for each reply, so that neither the network nor the drawing leaves the server idle. */
  #mayOverlap() {
    const { dragging, settings } = this.#view;
    const hasMoved = this.#answers.main?.used.some((name) => this.#main.settings[name] !== settings[name]);
    return Boolean(dragging) && hasMoved && this.#main.hasRoom;
  }

  /**
   * @param {string} panel
   * @returns {boolean}
   */
  #stale(panel) {
    const answer = this.#answers[panel];
    if (!answer || answer.due) return true;
    return answer.used.some((name) => answer.settings[name] !== this.#view.settings[name]);
  }

  /**
   * @param {Line} line
   * @param {string} panel
   */
  async #ask(line, panel) {
    const view = this.#view;
    const settings = { ...view.settings };
    const time = performance.now();
    Object.assign(line, { inFlight: line.inFlight + 1, settings, sentAt: time });
    /** @type {PanelReply | undefined} */
    let reply;
    try {
      reply = await this.#fetch(panel, settings, time);
      if (reply) line.work = reply.pause ? Infinity : reply.work;
    } catch (error) {
      line.work = Infinity;
      if (isTemporary(error)) {
        view.notices.offline(error);
        await sleep(RETRY_MS);
      } else {
        // The same settings would fail again, so it waits until any of them changes.
        this.#answers[panel] = { settings, used: Object.keys(settings), time, due: false };
        view.failed(error);
      }
    }
    if (reply?.pause) setTimeout(() => this.#free(line), reply.pause);
    else this.#free(line); // The server works on the next request while this reply is drawn.
    if (reply && !view.closed) view.receive(panel, reply);
    view.stage.markWaiting();
    this.pump(); // The reply may have brought other panels into view.
  }

  /** Two replies can arrive within one frame. The second waits for the next, so that a drag moves evenly. */
  async #ownFrame() {
    await this.#showing;
    this.#showing = new Promise(requestAnimationFrame).then(() => sleep(0));
  }

  /** @param {Line} line */
  #free(line) {
    line.inFlight--;
    this.pump();
  }

  /**
   * It gives nothing if the reply to a later request has come first.
   * @param {string} panel
   * @param {Values} settings
   * @param {number} time
   */
  async #fetch(panel, settings, time) {
    const view = this.#view;
    const refreshes = this.#refreshes;
    const ask = () => view.shell.api.post(`scene/${view.page.name}/${panel}`, settings);
    const reply = await this.#trail.reply(view.dragging, JSON.stringify([panel, settings, refreshes]), ask);
    if (panel === "main" && view.dragging) await this.#ownFrame();
    if (time < this.#answers[panel]?.time) return;
    const answer = { settings, used: reply.used, time, due: refreshes !== this.#refreshes };
    this.#answers[panel] = answer;
    view.notices.online();
    const { job } = reply.shown;
    if (job) follow(view.shell, job);
    if (job?.active) {
      setTimeout(() => {
        answer.due = true;
        this.pump();
      }, POLL_MS);
    }
    return reply;
  }
}
