import { el, withTerms } from "../dom.js";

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
  let inner, shown, veiled;

  async function open({ page, link }, key) {
    const changed = view.settings[spec.setting];
    let opening;
    const write = (now) => {
      opening ??= now;
      const change = now === opening && !changed ? "" : now;
      if (shown === key && !view.requests.outdated("main") && change !== view.settings[spec.setting]) view.set({ [spec.setting]: change });
    };
    const opened = await view.constructor.open(view.shell, page, { read: () => ({ link: changed || link }), write });
    if (shown !== key || view.closed) return opened.close();
    inner?.close();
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
    close: () => inner?.close(),
  };
}
