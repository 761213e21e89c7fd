// Keeps each visible panel's reply up to date. The main panel has one request in flight and the rest share another,
// and the newest input wins.

/** @import { PanelReply, Values } from "./contract.d.ts" */
/** @import { View } from "./view.js" */
import { isTemporary, RETRY_MS, sleep } from "./api.js";
import { follow } from "./jobs.js";

const POLL_MS = 200; // while a job runs

/**
 * @typedef {object} Answer What is known of a panel's latest reply.
 * @property {Values} settings The settings that it is for.
 * @property {string[]} used Those of them that it read.
 * @property {number} time
 * @property {boolean} due Whether the server may have more to say for the same settings.
 */

export class Requests {
  #view;
  /** @type {Record<string, Answer>} */
  #answers = {};
  #refreshes = 0;
  #busy = { main: false, side: false };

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
    if (!this.#busy.main && this.#stale("main")) this.#ask("main", "main");
    if (this.#busy.side) return;
    const stale = [...view.stage.panels()].filter((panel) => panel !== "main" && this.#stale(panel));
    const wanted = view.dragging ? stale.filter((panel) => view.page.live.includes(panel)) : stale;
    /** @param {string} panel */
    const answeredAt = (panel) => this.#answers[panel]?.time ?? 0;
    const [longestWaiting] = wanted.sort((first, second) => answeredAt(first) - answeredAt(second));
    if (longestWaiting) this.#ask("side", longestWaiting);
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
   * @param {"main" | "side"} slot
   * @param {string} panel
   */
  async #ask(slot, panel) {
    const view = this.#view;
    const settings = { ...view.settings };
    this.#busy[slot] = true;
    /** @type {PanelReply | undefined} */
    let reply;
    try {
      reply = await this.#fetch(panel, settings);
    } catch (error) {
      if (isTemporary(error)) {
        view.notices.offline(error);
        await sleep(RETRY_MS);
      } else {
        // The same settings would fail again, so it waits until any of them changes.
        this.#answers[panel] = { settings, used: Object.keys(settings), time: performance.now(), due: false };
        view.failed(error);
      }
    }
    if (reply?.pause) setTimeout(() => this.#free(slot), reply.pause);
    else this.#free(slot); // The server works on the next request while this reply is drawn.
    if (reply && !view.closed) view.receive(panel, reply);
    view.stage.markWaiting();
    this.pump(); // The reply may have brought other panels into view.
  }

  /** @param {"main" | "side"} slot */
  #free(slot) {
    this.#busy[slot] = false;
    this.pump();
  }

  /**
   * @param {string} panel
   * @param {Values} settings
   */
  async #fetch(panel, settings) {
    const view = this.#view;
    const refreshes = this.#refreshes;
    /** @type {PanelReply} */
    const reply = await view.shell.api.post(`scene/${view.page.name}/${panel}`, settings);
    const answer = { settings, used: reply.used, time: performance.now(), due: refreshes !== this.#refreshes };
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
