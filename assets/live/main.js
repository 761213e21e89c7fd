// The live view's entry point: the frame around a page, its notices, its theme and its keys.

import { explain } from "./actions.js";
import { AddressBar } from "./address.js";
import { Api } from "./api.js";
import { el, withTerms } from "./dom.js";
import { Focus } from "./focus.js";
import { kept } from "./kept.js";
import { pressByKey } from "./keys.js";
import { forgetColours } from "./pixels.js";
import { tameMouse } from "./pointer.js";
import { session } from "./storage.js";
import { toolbar } from "./toolbar.js";
import { View } from "./view.js";

const styled = new Promise((resolve, reject) => {
  const onerror = () => reject(new Error("its style sheet did not load"));
  document.head.append(el("link", { rel: "stylesheet", href: new URL("live.css", import.meta.url), onload: resolve, onerror }));
});

const OUR_SCRIPTS = new URL(".", import.meta.url).href;
let toldOfStorage = false;

class Shell {
  constructor(host, page, base) {
    Object.assign(this, { host, name: page, base, api: new Api(`${base}/api`), listening: new AbortController() });
    this.notice = el("div", { class: "notice", role: "status", "data-testid": "notice" });
    this.status = el("div", { class: "notice bad", role: "status", "data-testid": "connection" });
    this.body = el("div");
    this.node = el("div", { class: "live", "data-testid": "live", "data-painted": 0 }, this.body, el("div", { class: "notices" }, this.status, this.notice));
    this.focus = new Focus(this.node);
    tameMouse(this.node);
    this.present(session.get("presenting") ?? false);
    const on = (name, handle) => addEventListener(name, handle, { signal: this.listening.signal });
    on("keydown", (event) => pressByKey(event, this.node));
    on("hashchange", () => location.pathname === this.view?.address.path && this.open());
    on("error", (event) => this.crashed(event.error));
    on("unhandledrejection", (event) => this.crashed(event.reason));
    this.host.append(this.node);
    this.open();
  }

  async open() {
    this.view?.close();
    const [view] = await Promise.all([View.open(this, this.name, new AddressBar(this.name)), styled]);
    if (this.listening.signal.aborted) return view.close();
    this.view = view;
    const heading = el("h1", {}, ...withTerms(view.page.question, view.page.glossary));
    this.body.replaceChildren(el("div", { class: "top" }, heading, toolbar(this, view)), view.node);
    this.retheme();
    if (!toldOfStorage && !(await kept.lasts())) {
      toldOfStorage = true;
      this.notify("This browser blocks storage, so your own memories, models and Undo last only until you reload. Download what you want to keep.", "bad");
    }
  }

  /** Opens another page as this tab left it, but for the changes that are handed over. */
  goTo(page, handed) {
    AddressBar.handOver(page, handed);
    history.pushState(null, "", `${this.base}/${page}`);
    dispatchEvent(new PopStateEvent("popstate")); // Streamlit follows the address when it hears this.
  }

  /** An error that nothing caught. Those of Streamlit and of the browser's extensions are not ours to report. */
  crashed(error) {
    if (!String(error?.stack).includes(OUR_SCRIPTS)) return;
    this.notify(explain(error) ?? `The page's script failed (${error.message}). Reload the page; your work is kept.`, "bad");
  }

  /** Streamlit owns the choice of theme; its text colour tells which is on. */
  retheme() {
    if (!this.node.isConnected) return;
    const [red] = getComputedStyle(this.host).color.match(/[\d.]+/);
    const theme = red > 128 ? "dark" : "light";
    if (this.node.dataset.theme !== theme) this.repaint(() => (this.node.dataset.theme = theme));
  }

  present(on) {
    session.set("presenting", on);
    this.repaint(() => this.node.classList.toggle("presenting", on));
  }

  repaint(change) {
    change();
    forgetColours();
    this.view?.paint(true);
  }

  painted() {
    this.node.dataset.painted++;
  }

  /** `offers` are buttons, as [label, act]. They are about the latest Undo step, and stay until there is another. */
  notify(text, tone = "good", offers = []) {
    const button = (label, act) => el("button", { onclick: () => (this.dismiss(), act?.()) }, label);
    this.notice.className = `notice ${tone}`;
    this.notice.replaceChildren(el("span", {}, text), ...offers.map((offer) => button(...offer)), button("Close"));
    this.offering = offers.length > 0;
    clearTimeout(this.fading);
    if (tone === "good" && offers.length < 2) this.fading = setTimeout(() => this.dismiss(), 15_000);
    this.focus.rescue();
  }

  withdrawOffers() {
    if (this.offering) this.dismiss();
  }

  dismiss() {
    this.offering = false;
    this.notice.replaceChildren();
    this.focus.rescue();
  }

  offline(error) {
    this.status.textContent = error.status === 503 ? error.message : "The server is not answering. Your work is kept, and this page will carry on when it is back.";
  }

  online() {
    if (this.status.firstChild) this.status.replaceChildren();
  }

  /** Shows that something is under way, until the function that it returns is called. */
  working() {
    const bar = el("progress", { class: "working", "aria-label": "Working" });
    this.node.append(bar);
    return () => bar.remove();
  }

  close() {
    this.listening.abort();
    this.view?.close();
    this.node.remove();
  }
}

const shells = new WeakMap();

/** Streamlit calls this again on every rerun and change of theme. */
export function mount(host, page, base) {
  if (!shells.has(host)) shells.set(host, new Shell(host, page, base));
  const shell = shells.get(host);
  shell.retheme();
  return () => (shells.delete(host), shell.close());
}
