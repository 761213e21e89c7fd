// Another page's scene inside a lecture card. What the visitor changes in it goes into a setting of the lecture.

/** @import { EmbedSpec, LinkedScene, Values } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
/** @import { Part } from "./index.js" */
import { el } from "../dom.js";
import { END } from "../player.js";
import { session } from "../storage.js";

const PUT_BACK = "?"; // This value of the setting asks for the card's own scene again.
const MOST_FRAMES_WAITED = 20;

/**
 * @typedef {object} Card
 * @property {LinkedScene} scene
 * @property {string} changes The link to the scene as the visitor has changed it, or "".
 * @property {View} [inner] The scene's view, once it is open.
 * @property {Values} [opening] The settings that the view opened with.
 */

/**
 * The tab remembers each card's changes under this key, so that leaving a card loses no drawing and no run.
 * @param {LinkedScene} scene
 */
const keyOf = (scene) => `scene:${scene.key}`;

/**
 * Whether the visitor has changed the scene. The card itself moves it to its first step and plays it to its end.
 * @param {View} inner
 * @param {Values} opening
 */
function isChanged(inner, opening) {
  const cardsOwnSteps = "step" in inner.linked ? [inner.linked.step] : [undefined, 0, END];
  if (!cardsOwnSteps.includes(inner.settings.step)) return true;
  const compared = Object.keys(opening).filter((name) => name !== "step" && !inner.materials.includes(name));
  return compared.some((name) => inner.settings[name] !== opening[name]);
}

/**
 * Waits for the view's first reply, but only for a moment.
 * @param {View} inner
 */
async function firstReply(inner) {
  for (let frames = 0; !inner.replies.main && frames < MOST_FRAMES_WAITED; frames++) {
    await new Promise(requestAnimationFrame);
  }
}

/**
 * @param {EmbedSpec} spec
 * @param {View} view
 * @returns {Part<LinkedScene>}
 */
export function embed(spec, view) {
  const node = el("div", { class: "embed" });
  /** @type {Card | undefined} */
  let current;

  /**
   * @param {LinkedScene} scene
   * @param {string} changes
   */
  async function open(scene, changes) {
    const earlier = current?.scene.key === scene.key ? current.inner?.settings : undefined;
    current?.inner?.close();
    // The old scene stays up until the new one has something to show, but it takes no input and shows no answer.
    node.inert = true;
    node.classList.add("veiled", "opening");
    /** @type {Card} */
    const card = { scene, changes };
    current = card;
    session.set(keyOf(scene), changes);

    const inner = await view.openInner(scene.page, {
      key: keyOf(scene),
      read: () => ({ link: changes || scene.link, earlier }),
      write(link) {
        if (!card.inner || !card.opening) return;
        card.changes = changes || isChanged(card.inner, card.opening) ? link : "";
        session.set(keyOf(scene), card.changes);
        tellLecture();
      },
    });
    if (current !== card || view.closed) return inner.close();
    card.inner = inner;
    card.opening = { ...inner.settings };
    const keepsItsStep = Boolean(changes) || "step" in inner.linked;
    inner.autoplay = !card.scene.veiled && !keepsItsStep;
    if (card.scene.veiled && !keepsItsStep && inner.hasSteps) inner.set({ step: 0 });

    await firstReply(inner);
    if (current !== card) return;
    node.inert = false;
    node.classList.toggle("veiled", card.scene.veiled);
    node.classList.remove("opening");
    node.replaceChildren(inner.stage.node);
    inner.startPlaying();
    inner.stage.repaint();
  }

  /** Puts the card's changes into the lecture's setting. */
  function tellLecture() {
    // While the lecture is on its way to another card, this card's changes must not go along.
    const latest = /** @type {LinkedScene | null | undefined} */ (view.stage.read(spec.show));
    if (!current || view.behind || current.scene.key !== latest?.key) return;
    if (view.settings[spec.setting] === PUT_BACK) open(current.scene, "");
    if (view.settings[spec.setting] !== current.changes) view.apply({ [spec.setting]: current.changes });
  }

  return {
    node,
    draw(scene) {
      node.hidden = !scene;
      if (!scene) return;
      if (scene.key !== current?.scene.key) {
        // Only the first card can have changes that came in the lecture's own link.
        const linked = current ? "" : view.settings[spec.setting];
        open(scene, linked || session.get(keyOf(scene)) || "");
        return;
      }
      const { inner } = current;
      const isRevealed = current.scene.veiled && !scene.veiled;
      current.scene = scene;
      node.classList.toggle("veiled", scene.veiled || node.inert);
      const showsChosenStep = inner?.linked.step > 0;
      if (isRevealed && !showsChosenStep) inner?.set({}, { play: true });
      inner?.stage.repaint();
    },
    sync: () => queueMicrotask(tellLecture),
    close: () => current?.inner?.close(),
  };
}
