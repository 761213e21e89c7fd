// Keeps each visible panel's reply up to date. The main panel and the rest each have one request in flight,
// and the newest input wins.

import { isTemporary, sleep } from "./api.js";
import { follow } from "./jobs.js";

export class Requests {
  constructor(view) {
    this.view = view;
    this.answered = {}; // by panel: the settings that its reply is for, and which of them it read
    this.refreshes = 0;
    this.busy = { main: false, side: false };
  }

  stale(panel) {
    const last = this.answered[panel];
    return !last || last.due || last.used.some((name) => last.settings[name] !== this.view.settings[name]);
  }

  /** Whether the reply on screen is for other settings, and not just due to be polled. */
  outdated(panel) {
    return this.stale(panel) && !this.answered[panel]?.due;
  }

  uses(name) {
    return [...this.view.panels()].some((panel) => this.answered[panel]?.used.includes(name));
  }

  /** Asks for every panel again, because the server has changed though the settings have not. */
  refresh() {
    this.refreshes++;
    for (const last of Object.values(this.answered)) last.due = true;
    this.pump();
  }

  pump() {
    const { view } = this;
    if (view.closed) return;
    if (!this.busy.main && this.stale("main")) this.ask("main", "main");
    if (this.busy.side) return;
    const wanted = (panel) => panel !== "main" && this.stale(panel) && (!view.dragging || view.page.live.includes(panel));
    const asked = (panel) => this.answered[panel]?.time ?? 0;
    const [next] = [...view.panels()].filter(wanted).sort((a, b) => asked(a) - asked(b));
    if (next) this.ask("side", next);
  }

  async ask(slot, panel) {
    const { view } = this;
    const settings = { ...view.settings };
    const { refreshes } = this;
    this.busy[slot] = true;
    try {
      const reply = await view.api.post(`scene/${view.page.name}/${panel}`, settings);
      const last = (this.answered[panel] = { settings, used: reply.used, time: performance.now(), due: refreshes !== this.refreshes });
      view.shell.online();
      if (reply.job) follow(view.shell, reply.job);
      if (reply.job?.active) setTimeout(() => ((last.due = true), this.pump()), 200);
      if (!view.closed) view.receive(panel, reply);
      if (reply.pause) await sleep(reply.pause);
    } catch (error) {
      if (isTemporary(error)) {
        view.shell.offline(error);
        await sleep(600);
      } else {
        this.answered[panel] = { settings, used: Object.keys(settings), time: performance.now() };
        view.failed(error);
      }
    }
    this.busy[slot] = false;
    view.markWaiting();
    this.pump();
  }
}
