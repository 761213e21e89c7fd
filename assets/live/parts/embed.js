// Another page's scene inside a lecture card. What the visitor changes in it goes into a setting of the lecture.

import { el } from "../dom.js";
import { session } from "../storage.js";

const PUT_BACK = "?"; // the setting's value that asks for the card's own scene again

/** Whether the visitor has changed the scene. The card itself moves it to its first step and plays it to its end. */
function isChanged(inner, opening) {
  const { step } = inner.settings;
  const ownSteps = "step" in inner.linked ? [inner.linked.step] : [undefined, 0, -1];
  const differs = (name) => name !== "step" && !inner.materials.includes(name) && inner.settings[name] !== opening[name];
  return !ownSteps.includes(step) || Object.keys(opening).some(differs);
}

export function embed(spec, view) {
  const node = el("div", { class: "embed" });
  let card; // the reply's data, with the scene's `inner` view and the link to its `changes`

  async function open(data, changes) {
    const earlier = card?.key === data.key ? card.inner?.settings : null;
    card?.inner?.close();
    // The old scene stays up until the new one has something to show, but it takes no input and shows no answer.
    node.inert = true;
    node.classList.add("veiled", "opening");
    const opened = (card = { ...data, inner: null, changes });
    // The tab remembers each card's changes, so that leaving a card loses no drawing and no run.
    const key = `scene:${data.key}`;
    session.set(key, changes);
    let opening;
    const write = (link) => {
      if (!opening) return;
      opened.changes = changes || isChanged(opened.inner, opening) ? link : "";
      session.set(key, opened.changes);
      tell();
    };
    const inner = await view.constructor.open(view.shell, data.page, { key, read: () => ({ link: changes || data.link, earlier }), write });
    if (card !== opened || view.closed) return inner.close();
    [opened.inner, opening] = [inner, { ...inner.settings }];
    const ownStep = changes || "step" in inner.linked;
    inner.autoplay = !opened.veiled && !ownStep;
    if (opened.veiled && !ownStep && "step" in inner.settings) inner.set({ step: 0 });
    for (let frames = 0; !inner.replies.main && frames < 20; frames++) await new Promise(requestAnimationFrame);
    if (card !== opened) return;
    node.inert = false;
    node.classList.toggle("veiled", opened.veiled);
    node.classList.remove("opening");
    node.replaceChildren(inner.node);
    inner.startPlaying();
    inner.paint(true);
  }

  /** While the lecture is on its way to another card, this card's changes must not go along. */
  function tell() {
    if (!card || view.behind || card.key !== view.replies.main?.[spec.show]?.key) return;
    if (view.settings[spec.setting] === PUT_BACK) open(card, "");
    if (view.settings[spec.setting] !== card.changes) view.apply({ [spec.setting]: card.changes });
  }

  return {
    node,
    draw(data) {
      node.hidden = !data;
      if (!data) return;
      if (data.key !== card?.key) {
        const linked = card ? "" : view.settings[spec.setting];
        return void open(data, linked || session.get(`scene:${data.key}`) || "");
      }
      const { inner, veiled } = card;
      card.veiled = data.veiled;
      node.classList.toggle("veiled", data.veiled || node.inert);
      if (veiled && !data.veiled && inner && !(inner.linked.step > 0)) inner.set({}, { play: true });
      inner?.paint(true);
    },
    sync: () => queueMicrotask(tell),
    close: () => card?.inner?.close(),
  };
}
