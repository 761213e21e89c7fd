// Where a page's settings live: in the address bar, with a copy in the tab that a page switch cannot clear.

import { session } from "./storage.js";

export function linkTo(page, values) {
  const [query, fragment] = [new URLSearchParams({ v: page.version }), new URLSearchParams()];
  for (const [name, value] of Object.entries(values)) {
    const setting = page.settings[name];
    if (value !== setting.default) (setting.fragment ? fragment : query).set(name, value);
  }
  return `?${query}${String(fragment) ? `#${fragment}` : ""}`;
}

const here = () => location.search + location.hash;

export class AddressBar {
  constructor(name) {
    this.name = name;
    this.key = `page:${name}`;
    this.path = location.pathname;
  }

  /** Makes the next opening of page `name` apply `changes`. `replaced` are the files that Undo should bring back there. */
  static handOver(name, { changes, replaced }) {
    session.set(`handover:${name}`, { changes, replaced });
  }

  /** The `link` to open; whether it is where this tab `left` the page, and not something pasted; and the `earlier` settings. */
  read() {
    const saved = session.get(this.key);
    const left = !here() || here() === saved?.shown;
    const { changes, replaced } = session.get(`handover:${this.name}`) ?? {};
    session.set(`handover:${this.name}`, null);
    return { link: left ? (saved?.link ?? "") : here(), left, time: saved?.time ?? 0, earlier: saved?.settings, changes, replaced };
  }

  write(link, settings) {
    const remember = () => session.set(this.key, { link, settings, shown: this.shown ?? here(), time: Date.now() });
    remember();
    // Browsers ration replaceState, so a drag writes the address once it rests.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (location.pathname !== this.path) return;
      history.replaceState(history.state, "", link);
      this.shown = here();
      remember();
    }, 150);
  }

  close() {
    clearTimeout(this.timer);
  }
}
