import { el, fill, setText, symbols, withTerms } from "../dom.js";

export function words(spec, view) {
  return { node: el("p", {}, ...withTerms(spec.text, view.page.glossary)) };
}

export function sentence(spec, view) {
  const shown = el("p");
  // A screen reader hears the verdict once it rests, not at every pointer move.
  const spoken = el("span", { class: "unseen", role: "status" });
  const node = el("div", { class: "sentence" }, shown, ...(spec.announce ? [spoken] : []));
  let timer, last;
  return {
    node,
    control: shown,
    draw(data) {
      const { title = "", text = "", tone = "plain" } = typeof data === "string" ? { text: data } : (data ?? {});
      if (last === title + text) return;
      last = title + text;
      node.dataset.tone = tone;
      const written = spec.terms ? withTerms(text, view.page.glossary) : spec.verbatim ? [text] : symbols(text);
      shown.replaceChildren(...(title ? [el("strong", {}, title), " "] : []), ...written);
      clearTimeout(timer);
      timer = setTimeout(() => setText(spoken, node.closest(".veiled") ? "" : `${title} ${text}`), 500);
    },
  };
}

export function table(spec, view) {
  const body = el("tbody");
  const node = el("div", { class: "table", tabindex: 0, role: "group", "aria-label": spec.label }, el("table", {}, body));
  return {
    node,
    draw(data) {
      const rows = data?.rows ?? [];
      fill(body, rows.length, () => el("tr")).forEach((line, y) => {
        const make = (x) => (x && y ? el("td") : el("th", { scope: y ? "row" : "col" }));
        fill(line, rows[y].length, make).forEach((place, x) => {
          const { text, tone, click, label } = rows[y][x];
          place.className = tone;
          if (!click) return place.replaceChildren(...symbols(text));
          if (!place.querySelector("button")) place.replaceChildren(el("button"));
          Object.assign(place.firstChild, { textContent: text, ariaLabel: label || null, onclick: () => view.click(click) });
          place.firstChild.toggleAttribute("data-repeats", view.page.repeating.includes(click.action));
        });
      });
    },
  };
}

export function progress() {
  const [bar, text] = [el("progress", { "aria-label": "Progress" }), el("span")];
  return {
    node: el("div", { class: "progress" }, bar, text),
    draw(data) {
      bar.value = data.share;
      setText(text, data.text);
    },
  };
}
