// The buttons beside a page's question: joining the class, sharing, and presenter mode.

import { el } from "./dom.js";

function popover(label, test, ...content) {
  const panel = el("div", { popover: "auto", class: `sheet ${test}` }, ...content);
  const button = el("button", { "data-testid": test }, label);
  button.popoverTargetElement = panel;
  return [button, panel];
}

function share(shell, view) {
  const link = el("input", { readonly: "", "aria-label": "Link to this page as it is now", "data-testid": "link", onfocus: () => link.select() });
  const caveat = el("p");
  const copy = () => {
    link.select();
    // The clipboard API exists only on https and localhost, and a classroom is on neither.
    if (document.execCommand("copy")) shell.notify("The link is copied.");
  };
  const downloads = Object.entries(view.page.downloads).map(([action, label]) =>
    el("button", { "data-testid": `download-${action}`, onclick: () => view.act(action) }, label),
  );
  const charts = el("p", { class: "faint" }, "Each chart has its own PNG and SVG buttons.");
  const [button, panel] = popover("Share", "share", el("div", { class: "row" }, link, el("button", { onclick: copy }, "Copy link")), caveat, ...downloads, charts);
  panel.addEventListener("beforetoggle", () => {
    if (view.player.playing) view.player.seek(view.player.step);
    link.value = location.origin + location.pathname + view.link();
    const own = view.materials.filter((name) => view.settings[name] && view.requests.uses(name));
    caveat.textContent = own.map((name) => `A link cannot carry ${view.page.settings[name].what}. Send the file with it.`).join(" ");
  });
  return [button, panel];
}

function join(classroom) {
  const codes = classroom.map(({ address, code }) => el("figure", {}, el("img", { src: code, alt: `QR code for ${address}` }), el("figcaption", {}, address)));
  return popover("Join on your phone", "join", el("p", {}, "This app is open to everyone on the local network."), el("div", { class: "row" }, ...codes));
}

export function toolbar(shell, view) {
  const presenting = () => shell.node.classList.contains("presenting");
  const flip = () => (shell.present(!presenting()), present.setAttribute("aria-pressed", presenting()));
  const present = el("button", { "data-testid": "present", "data-keys": "p", title: "Large type for a projector (P)", "aria-pressed": presenting(), onclick: flip }, "Present");
  return el("div", { class: "row toolbar" }, ...(view.page.classroom.length ? join(view.page.classroom) : []), ...share(shell, view), present);
}
