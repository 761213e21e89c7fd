// What clicks ask for, done in turn: the server's actions, and Undo and Redo.

import { isTemporary, Refusal, sleep } from "./api.js";
import { save } from "./dom.js";
import { kept, NoRoom } from "./kept.js";

export class Actions {
  constructor(view) {
    this.view = view;
    // Each turn has the settings as they were at its click, and the names of those that the visitor has set since.
    this.waiting = [];
    this.queue = Promise.resolve();
  }

  get busy() {
    return this.waiting.length > 0;
  }

  /** What the visitor sets after a click is newer than that click's result, so it stands. */
  overtake(names) {
    for (const turn of this.waiting) for (const name of names) turn.overtaken.add(name);
  }

  enqueue(work) {
    const { shell, settings } = this.view;
    const turn = { settings: { ...settings }, overtaken: new Set() };
    const finished = shell.working();
    this.waiting.push(turn);
    this.queue = this.queue
      .then(() => work(turn))
      .catch((error) => this.view.failed(error))
      .finally(() => {
        this.waiting.shift();
        this.view.paint();
        finished();
      });
  }

  /** Passes a turn's result on to those that wait behind it, and returns the part that the page should take. */
  resultOf(turn, changes) {
    for (const later of this.waiting) Object.assign(later.settings, changes);
    return Object.fromEntries(Object.entries(changes).filter(([name]) => !turn.overtaken.has(name)));
  }

  run(name, given = {}, files = []) {
    const fault = !this.view.page.repeating.includes(name) && this.view.fault();
    if (fault) this.view.shell.notify(fault, "bad");
    else this.enqueue((turn) => this.perform(turn, name, given, files));
  }

  /** A second reading of an upload starts from the `earlier` one's settings, and replaces the files that it made. */
  async perform(turn, name, given, files, earlier = null) {
    const { view } = this;
    let result, sent, expected;
    do {
      if (view.materials.length) await kept.refresh();
      expected = view.keptFiles();
      if (earlier && Object.entries(earlier.made).some(([setting, { hash }]) => expected[setting] !== hash)) {
        throw new Refusal(409, { message: "Another tab has changed your files since. Undo there, or add the file again." });
      }
      sent = { ...(earlier?.sent ?? { ...turn.settings, ...expected }), ...given };
      result = await this.ask(name, sent, files);
      if (result.download) return save(result.download.name, new Blob([result.download.data], { type: result.download.media_type }));
      // If another tab changed the same file meanwhile, the action is done again on top of that change.
    } while (Object.keys(result.keep).length && !(await kept.replace(result.keep, expected)));

    const replaced = Object.fromEntries(Object.keys(result.keep).map((setting) => [setting, expected[setting]]));
    if (result.goes) return view.shell.goTo(result.goes, { changes: result.settings, replaced });
    if (Object.keys(replaced).length) view.apply(replaced, { recorded: true });
    const isStep = view.apply({ ...this.resultOf(turn, result.settings), ...view.keptFiles() });
    if (view.page.repeating.includes(name)) return;
    const readings = result.readings.map(([label, others]) => [label, () => this.enqueue((next) => this.perform(next, name, others, files, { sent, made: result.keep }))]);
    const offers = isStep ? [...readings, ["Undo", () => this.travel("undo")]] : readings;
    if (result.notice) view.shell.notify(result.notice, "good", offers);
    else view.shell.dismiss();
    view.requests.refresh();
  }

  async ask(name, settings, files) {
    const { api, page, shell } = this.view;
    const form = new FormData();
    form.set("settings", JSON.stringify(settings));
    for (const file of files) form.append("file", file);
    for (;;) {
      try {
        return await api.post(`action/${page.name}/${name}`, form);
      } catch (error) {
        // An edit changes nothing on the server, so it is safe to send again.
        if (!isTemporary(error) || !page.repeating.includes(name) || this.view.closed) throw error;
        shell.offline(error);
        await sleep(600);
      }
    }
  }

  /** Takes a step back or forward. @param {"undo" | "redo"} way */
  travel(way) {
    this.enqueue(async (turn) => {
      const { view } = this;
      const changes = view.history.changes(way, view.settings);
      if (!changes) return;
      const files = view.materials.filter((name) => name in changes);
      if (!files.every((name) => kept.holds(changes[name]))) {
        throw new Refusal(410, { message: "Undo can go no further: this browser needed the room of that earlier file." });
      }
      if (files.length) await kept.replace(Object.fromEntries(files.map((name) => [name, { hash: changes[name] }])));
      const spared = view.materials.some((name) => name in view.history.steps[way].at(-1).before && !(name in changes));
      view.history.took(way, view.settings, changes);
      if (spared) view.shell.notify("Your files have been changed elsewhere since, so they are left as they are.", "bad");
      else view.shell.dismiss();
      view.apply(this.resultOf(turn, changes), { recorded: true });
    });
  }
}

/** What to tell the visitor when something that they asked for has failed, or null for a fault of ours. */
export function explain(error) {
  if (error instanceof NoRoom) return "This browser has no room left to keep that, so nothing was changed. Free some space, or bring less.";
  if (error instanceof Refusal) return error.message;
  return isTemporary(error) ? "The server did not answer. Nothing was changed; try again." : null;
}
