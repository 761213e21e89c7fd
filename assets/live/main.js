// The live view's entry point: the frame around a page, its notices, its theme and its keys.

import { AddressBar } from "./address.js";
import { Api } from "./api.js";
import { el, withTerms } from "./dom.js";
import { pressByKey } from "./keys.js";
import { forgetColours } from "./pixels.js";
import { session } from "./storage.js";
import { toolbar } from "./toolbar.js";
import { View } from "./view.js";

const styled = new Promise((resolve) => {
  document.head.append(el("link", { rel: "stylesheet", href: new URL("live.css", import.meta.url), onload: resolve, onerror: resolve }));
});

class Shell {
  constructor(host, { page, base, api }) {
    Object.assign(this, { host, name: page, base, api: new Api(api), listening: new AbortController() });
    this.notice = el("div", { class: "notice", role: "status", "data-testid": "notice" });
    this.status = el("div", { class: "notice bad", role: "status", "data-testid": "connection" });
    this.body = el("div");
    this.node = el("div", { class: "live", "data-testid": "live", "data-painted": 0 }, this.body, el("div", { class: "notices" }, this.status, this.notice));
    this.present(session.get("presenting") ?? false);
    const on = (name, handle) => addEventListener(name, handle, { signal: this.listening.signal });
    on("keydown", (event) => pressByKey(event, this.node));
    on("storage", () => this.view?.set(this.view.keptFiles()));
    on("hashchange", () => location.pathname === this.view?.address.path && this.open());
    this.open();
  }

  async open() {
    this.view?.close();
    const [view] = await Promise.all([View.open(this, this.name, new AddressBar(this.name)), styled]);
    if (this.listening.signal.aborted) return view.close();
    this.view = view;
    const heading = el("h1", {}, ...withTerms(view.page.question, view.page.glossary));
    this.body.replaceChildren(el("div", { class: "top" }, heading, toolbar(this, view)), view.node);
    this.host.append(this.node);
    this.retheme();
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

  notify(text, tone = "good", extra = null) {
    const button = (label, act) => el("button", { onclick: () => (this.dismiss(), act?.()) }, label);
    this.notice.className = `notice ${tone}`;
    this.notice.replaceChildren(el("span", {}, text), ...(extra ? [button(...extra)] : []), button("Close"));
    clearTimeout(this.fading);
    if (tone === "good") this.fading = setTimeout(() => this.dismiss(), 15_000);
  }

  dismiss() {
    this.notice.replaceChildren();
  }

  offline(error) {
    this.status.textContent = error.status === 503 ? error.message : "The server is not answering. Your work is kept, and this page will carry on when it is back.";
    if (!error.status && !(error instanceof TypeError && /fetch|load/i.test(error.message))) console.error(error);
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
export function mount(host, data) {
  if (!shells.has(host)) shells.set(host, new Shell(host, data));
  const shell = shells.get(host);
  shell.retheme();
  return () => (shells.delete(host), shell.close());
}
