import { el, withTerms } from "../dom.js";
import { session } from "../storage.js";

export function box(spec, view, build) {
  const heading = spec.title ? [el("h2", {}, ...withTerms(spec.title, view.page.glossary))] : [];
  const node = el("div", {}, ...heading, ...spec.children.map((child) => build(child)));
  spec.widths?.forEach((width, index) => node.children[index].style.setProperty("--share", width));
  return { node };
}

export function fold(spec, view, build) {
  const node = el("details", { ontoggle: () => view.set({}) }, el("summary", {}, spec.label));
  node.append(el("div", { class: "stack" }, ...spec.children.map((child) => build(child, () => node.open))));
  return { node };
}

/** Another page's scene, opened at `link`. What the visitor changes in it goes into a setting of this page. */
export function embed(spec, view) {
  const node = el("div", { class: "embed" });
  let inner, shown, veiled, change;

  async function open({ page, link }, key) {
    // The tab remembers each card's changes, so that leaving a card loses no drawing and no run.
    const changed = view.settings[spec.setting] || session.get(`scene:${key}`) || "";
    let opening;
    change = "";
    inner?.close();
    const write = (now) => {
      opening ??= now;
      if (shown !== key || view.requests.outdated("main")) return;
      change = now === opening && !changed ? "" : now;
      session.set(`scene:${key}`, change);
      if (change !== view.settings[spec.setting]) view.set({ [spec.setting]: change });
    };
    const opened = await view.constructor.open(view.shell, page, { read: () => ({ link: changed || link }), write });
    if (shown !== key || view.closed) return opened.close();
    inner = opened;
    inner.autoplay = !veiled && !changed;
    if (veiled && !changed && "step" in inner.settings) inner.settings.step = 0;
    // The old scene stays up until the new one has something to show.
    for (let frames = 0; !opened.replies.main && frames < 20; frames++) await new Promise(requestAnimationFrame);
    if (inner !== opened) return;
    node.classList.toggle("veiled", veiled);
    node.replaceChildren(inner.node);
    inner.paint(true);
  }

  return {
    node,
    draw(data) {
      node.hidden = !data;
      if (!data) return;
      const revealing = veiled && !data.veiled;
      veiled = data.veiled;
      if (data.key !== shown) {
        if (veiled) node.classList.add("veiled");
        return void open(data, (shown = data.key));
      }
      node.classList.toggle("veiled", veiled);
      if (revealing) inner?.set({}, { play: true });
      inner?.paint(true);
    },
    sync(settings) {
      if (!change || settings[spec.setting] || view.requests.outdated("main") || this.drawn?.key !== shown) return;
      session.set(`scene:${shown}`, "");
      open(this.drawn, shown);
    },
    close: () => inner?.close(),
  };
}
