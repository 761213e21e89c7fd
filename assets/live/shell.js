// The frame around a page: its heading, its theme, its keys, and what all its views share.

/** @import { Address, Handover } from "./address.js" */
/** @import { Api } from "./api.js" */
import { el } from "./dom.js";
import { Focus } from "./focus.js";
import { pressByKey } from "./keys.js";
import { explain, Notices } from "./notices.js";
import { forgetColours } from "./pixels.js";
import { tameMouse } from "./pointer.js";
import { session } from "./storage.js";
import { setText } from "./text.js";
import { Tooltip } from "./tooltip.js";
import { View } from "./view.js";
import { say } from "./words.js";

/**
 * @typedef {object} Home Where the page lives: with a server behind it, or saved in a file.
 * @property {Pick<Api, "post">} api
 * @property {Promise<unknown>} ready It resolves once the styles are there.
 * @property {string} scripts How the addresses of our own scripts begin.
 * @property {HTMLElement[]} fixtures What stays on screen around the page.
 * @property {(shell: Shell) => void} welcome
 * @property {(page: string) => Address} addressOf
 * @property {(view: View) => HTMLElement} toolbar
 * @property {(view: View) => unknown} opened
 * @property {() => void} themed
 * @property {(page: string, handover: Handover) => void} [goTo]
 */

/** Streamlit's header lies outside the page, so the style sheet needs a mark on the document to hide it. */
function markBareScreen() {
  document.body.classList.toggle("bare", Boolean(document.querySelector(".live:is(.presenting, .standing)")));
}

export class Shell {
  api;
  notices = new Notices(() => this.#focus.rescue());
  #host;
  #page;
  #home;
  #node = el("div", { class: "live", "data-testid": "live", "data-painted": 0 });
  #body = el("div", { class: "body" });
  #listening = new AbortController();
  #focus = new Focus(this.#node);
  #tooltip = new Tooltip(this.#node, this.#listening.signal);
  /** @type {View | undefined} */
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} page
   * @param {Home} home
   */
  constructor(host, page, home) {
    this.#host = host;
    this.#page = page;
    this.#home = home;
    this.api = home.api;
    this.#node.append(this.#body, ...home.fixtures, this.notices.node, this.#tooltip.node);
    this.presenting = session.get("presenting") ?? false;
    tameMouse(this.#node);

    const { signal } = this;
    addEventListener("keydown", (event) => pressByKey(event, this.#node), { signal });
    addEventListener("error", (event) => this.#crashed(event.error), { signal });
    addEventListener("unhandledrejection", (event) => this.#crashed(event.reason), { signal });
    home.welcome(this);
    host.append(this.#node);
    markBareScreen();
    this.open();
  }

  /** It ends a listener when the shell closes. */
  get signal() {
    return this.#listening.signal;
  }

  /** Whether the page is laid out for a projector. */
  get presenting() {
    return this.#node.classList.contains("presenting");
  }

  set presenting(on) {
    session.set("presenting", on);
    this.#node.classList.toggle("presenting", on);
    markBareScreen();
    this.#repaint();
  }

  /** @param {boolean} on Whether the page is laid out for a touch screen at a stand. */
  set standing(on) {
    this.#node.classList.toggle("standing", on);
    markBareScreen();
  }

  /** The host owns the choice of theme, and its text colour tells which is on. */
  retheme() {
    if (!this.#node.isConnected) return;
    const red = Number(getComputedStyle(this.#host).color.match(/[\d.]+/)?.[0]);
    const theme = red > 128 ? "dark" : "light";
    if (this.#node.dataset.theme === theme) return;
    this.#node.dataset.theme = theme;
    this.#home.themed();
    this.#repaint();
  }

  /**
   * Opens another page as this tab left it, but for the changes that are handed over.
   * @param {string} page
   * @param {Handover} handover
   */
  goTo(page, handover) {
    this.#home.goTo?.(page, handover);
  }

  /** Painting can remove the element that has the focus or the tooltip. */
  afterPainting() {
    this.#focus.rescue();
    this.#tooltip.follow();
  }

  /**
   * Counts the replies that have been painted, for the tests and the benchmarks.
   * @param {string} panel
   */
  countReply(panel) {
    const count = panel === "main" ? "painted" : "paintedAside";
    this.#node.dataset[count] = String(Number(this.#node.dataset[count] ?? 0) + 1);
  }

  /** Shows that something is under way, until the function that it returns is called. */
  working() {
    const bar = el("progress", { class: "working", "aria-label": say("working") });
    this.#node.append(bar);
    return () => bar.remove();
  }

  close() {
    this.#listening.abort();
    this.#view?.close();
    this.#node.remove();
    markBareScreen();
  }

  /** Opens the page at its address. */
  async open() {
    this.#view?.close();
    const home = this.#home;
    const [view] = await Promise.all([View.open(this, this.#page, home.addressOf(this.#page)), home.ready]);
    if (this.signal.aborted) return view.close();
    this.#view = view;
    this.#tooltip.glossary = view.page.glossary;
    const heading = el(
      "div",
      { class: "heading" },
      setText(el("h1"), view.page.question),
      setText(el("p"), view.page.lead),
    );
    this.notices.keepWithin(heading);
    this.#node.dataset.page = view.page.name;
    this.#body.replaceChildren(el("div", { class: "top" }, heading, home.toolbar(view)), view.stage.node);
    this.retheme();
    view.stage.paint(); // Some parts wait until they are on the page.
    home.opened(view);
  }

  #repaint() {
    forgetColours();
    this.#view?.stage.repaint();
  }

  /**
   * Reports an error that nothing caught. Those of Streamlit and of the browser's extensions are not ours to report.
   * @param {unknown} error
   */
  #crashed(error) {
    if (!(error instanceof Error) || !error.stack?.includes(this.#home.scripts)) return;
    this.notices.warn(explain(error) ?? say("script_failed", { cause: error.message }));
  }
}
