// Building elements. Text always goes in as text, never as markup.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Keeps `parent` at `count` children, reusing them so that focus and pointer capture survive an update. */
export function fill(parent, count, make) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return [...parent.children];
}

/** Writes a_μ with its subscript. */
export function symbols(text) {
  const pieces = text.split(/((?:^|[^\p{L}\d])[amhucTξσ])_(μ|ij|i|j|α)(?![\p{L}\d])/u);
  return pieces.map((piece, index) => (index % 3 === 2 ? el("sub", {}, piece) : piece));
}

/** The same, and each {symbol} of the glossary explains itself. */
export function withTerms(text, glossary) {
  return text.split(/\{(\S{1,4})\}/).flatMap((piece, index) => {
    if (index % 2 === 0) return symbols(piece);
    if (!Object.hasOwn(glossary, piece)) return [`{${piece}}`];
    const tip = el("span", { class: "tip", role: "tooltip" }, ...symbols(glossary[piece]));
    const place = () => {
      const { left, bottom } = term.getBoundingClientRect();
      tip.style.left = `${Math.max(8, Math.min(left, innerWidth - 290))}px`;
      tip.style.top = `${Math.min(bottom + 6, innerHeight - 110)}px`;
    };
    const dismiss = (event) => event.key === "Escape" && term.blur();
    const term = el("dfn", { tabindex: 0, onpointerenter: place, onfocus: place, onkeydown: dismiss }, ...symbols(piece), tip);
    return [term];
  });
}

/** "key" or "panel.key" as both. */
export const source = (name) => (name.includes(".") ? name.split(".") : ["main", name]);

export const plain = (label) => label.replace(/[{}]/g, "");

/** A pointer's place in `node`, from 0 to 1 each way. */
export function placeIn(node, event) {
  const box = node.getBoundingClientRect();
  const within = (share) => Math.min(1, Math.max(0, share));
  return [within((event.clientX - box.left) / box.width), within((event.clientY - box.top) / box.height)];
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function save(name, blob) {
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
