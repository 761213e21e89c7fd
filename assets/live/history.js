// One page's Undo. A step holds only the settings that it changed, so taking it back leaves later changes alone.

import { session } from "./storage.js";

/** @typedef {Record<string, any>} Settings */
/** @typedef {{ before: Settings, after: Settings }} Step `after` holds what is restored only if nobody has set it since. */

const MOST_STEPS = 100;
const MOST_CHARACTERS = 300_000; // sessionStorage is small, and every page shares it

export class History {
  /**
   * @param {string} key
   * @param {string[]} undoable The settings that hold the visitor's work.
   * @param {string[]} materials Those of them that other tabs and pages change too.
   */
  constructor(key, undoable, materials) {
    this.materials = materials;
    this.key = `history:${key}`;
    this.undoable = undoable;
    /** @type {{ undo: Step[], redo: Step[] }} */
    this.steps = session.get(this.key) ?? { undo: [], redo: [] };
    /** @type {unknown} */
    this.gesture = null;
  }

  /**
   * Notes a change, and says whether it began a step. All the changes of one `gesture` make one step.
   * @param {Settings} before @param {Settings} after @param {unknown} [gesture]
   */
  record(before, after, gesture = null) {
    const changed = Object.keys(after).filter((name) => name !== "step" && before[name] !== after[name]);
    if (!changed.some((name) => this.undoable.includes(name))) return false;
    const step = this.step(changed, before, after);
    const latest = this.steps.undo.at(-1);
    if (latest && gesture && gesture === this.gesture) {
      latest.before = { ...step.before, ...latest.before };
      return false;
    }
    this.gesture = gesture;
    this.steps.undo.push(step);
    this.steps.redo = [];
    this.save();
    return true;
  }

  /** @param {string[]} names @param {Settings} before @param {Settings} after @returns {Step} */
  step(names, before, after) {
    const incidental = names.filter((name) => !this.undoable.includes(name) || this.materials.includes(name));
    return {
      before: Object.fromEntries(names.map((name) => [name, before[name]])),
      after: Object.fromEntries(incidental.map((name) => [name, after[name]])),
    };
  }

  /** The changes that Undo or Redo would make to `settings`, or null. @param {"undo" | "redo"} way @param {Settings} settings */
  changes(way, settings) {
    const step = this.steps[way].at(-1);
    if (!step) return null;
    const setSince = (/** @type {string} */ name) => name in step.after && step.after[name] !== settings[name];
    return Object.fromEntries(Object.entries(step.before).filter(([name]) => name in settings && !setSince(name)));
  }

  /** Moves that step to the other pile. @param {"undo" | "redo"} way @param {Settings} settings @param {Settings} changes */
  took(way, settings, changes) {
    this.steps[way].pop();
    this.steps[way === "undo" ? "redo" : "undo"].push(this.step(Object.keys(changes), settings, changes));
    this.gesture = null;
    this.save();
  }

  save() {
    const { undo } = this.steps;
    while (undo.length > MOST_STEPS || (undo.length > 1 && JSON.stringify(undo).length > MOST_CHARACTERS)) undo.shift();
    session.set(this.key, this.steps);
  }
}
