// The buttons beside a page's question: joining the class, sharing, and presenter mode.

import { el } from "./dom.js";

/** A button and the sheet that it opens. Escape, or a click anywhere else, closes the sheet. */
function sheet(shell, label, test, content, opening = () => {}) {
  const panel = el("dialog", { class: `sheet ${test}`, "aria-label": label }, ...content);
  const button = el("button", { "data-testid": test, "aria-haspopup": "dialog", onclick: () => (panel.open ? panel.close() : (opening(), panel.show())) }, label);
  const { signal } = shell.listening;
  addEventListener("keydown", ({ key }) => key === "Escape" && panel.close(), { signal });
  addEventListener("pointerdown", ({ target }) => target === button || panel.contains(target) || panel.close(), { signal });
  return [button, panel];
}

const isThisComputer = () => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

function share(shell, view) {
  const link = el("input", { readonly: "", "aria-label": "Link to this page as it is now", "data-testid": "link", onfocus: () => link.select() });
  const caveat = el("p", { "data-testid": "caveat" });
  const copy = () => {
    link.select();
    // The clipboard API exists only on https and localhost, and a classroom is on neither.
    if (document.execCommand("copy")) shell.notify("The link is copied.");
  };
  const downloads = Object.entries(view.page.downloads).map(([action, label]) =>
    el("button", { "data-testid": `download-${action}`, onclick: () => view.actions.run(action) }, label)
  );
  const charts = el("p", { class: "faint" }, "Each chart has its own PNG and SVG buttons.");
  const opening = () => {
    if (view.player.playing) view.player.seek(view.player.step);
    const [classroom] = view.page.classroom;
    const origin = isThisComputer() && classroom ? new URL(classroom.address).origin : location.origin;
    link.value = origin + location.pathname + view.link();
    const { settings } = view.page;
    const used = Object.keys(settings).filter((name) => view.settings[name] && view.requests.uses(name));
    caveat.textContent = [
      isThisComputer() && !classroom && "This link works on this computer only, or on one that runs its own copy at the same address.",
      ...used.map((name) => settings[name].kind === "Material" && `A link cannot carry ${settings[name].what}. Send the file with it.`),
      ...used.map((name) => settings[name].kind === "JobName" && "A link cannot carry your run, only the settings that repeat it."),
      view.fault(),
    ].filter(Boolean).join(" ");
  };
  return sheet(shell, "Share", "share", [el("div", { class: "row" }, link, el("button", { onclick: copy, autofocus: "" }, "Copy link")), caveat, ...downloads, charts], opening);
}

function join(shell, classroom) {
  const codes = classroom.map(({ address, code }) => el("figure", {}, el("img", { src: code, alt: `QR code for ${address}` }), el("figcaption", {}, address)));
  return sheet(shell, "Join on your phone", "join", [el("p", {}, "This app is open to everyone on the local network."), el("div", { class: "row" }, ...codes)]);
}

export function toolbar(shell, view) {
  const presenting = () => shell.node.classList.contains("presenting");
  const flip = () => (shell.present(!presenting()), present.setAttribute("aria-pressed", presenting()));
  const present = el("button", { "data-testid": "present", "data-keys": "p", title: "Large type for a projector (P)", "aria-pressed": presenting(), onclick: flip }, "Present");
  return el("div", { class: "row toolbar" }, ...(view.page.classroom.length ? join(shell, view.page.classroom) : []), ...share(shell, view), present);
}
