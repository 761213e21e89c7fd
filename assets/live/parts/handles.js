// Clicking and dragging in a sketch. A setting that is dragged lists places in the sketch, as "x,y;x,y".

/** @import { Drawing, Handle } from "../contract.d.ts" */
/** @import { View } from "../view.js" */
import { ARROWS, clamp, targetOf } from "../dom.js";

/** @typedef {Pick<Handle, "drags" | "index">} Grip One of the places of a setting. */

const KEY_STRIDE = 6; // in the sketch's units

/**
 * @param {SVGSVGElement} root
 * @param {View} view
 * @param {() => Drawing | null} drawing It gives the drawing on screen.
 * @param {(node: Element) => Handle | null} handleOf
 */
export function listenToHandles(root, view, drawing, handleOf) {
  /** @type {Grip | null} */
  let held = null;

  /**
   * @param {Grip} grip
   * @returns {number[]}
   */
  function placeOf({ drags, index }) {
    const place = view.settings[drags].split(";")[index] ?? "0,0";
    return place.split(",").map(Number);
  }

  /**
   * @param {Grip} grip
   * @param {number} x
   * @param {number} y
   */
  function move({ drags, index }, x, y) {
    const bounds = drawing();
    if (!bounds) return;
    const places = view.settings[drags].split(";");
    places[index] = [clamp(x, 0, bounds.width), clamp(y, 0, bounds.height)].map(Math.round).join(",");
    view.set({ [drags]: places.join(";") });
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!held) return;
    // The drawing need not fill its element, so only its own transform says where the pointer is in it.
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM()?.inverse());
    move(held, x, y);
  }

  function release() {
    const wasDropped = held && held.drags === drawing()?.drops;
    if (wasDropped) view.set({}, { play: true });
    held = null;
    view.drag(false);
  }

  root.onpointerdown = (event) => {
    const handle = handleOf(targetOf(event));
    // A press on the background takes hold of the drawing's `drops`, and brings it to the pointer.
    const grip = handle ?? { drags: drawing()?.drops ?? "", index: 0 };
    held = grip.drags && !event.button ? grip : null;
    if (!held) return;
    root.setPointerCapture(event.pointerId);
    view.drag(true);
    if (!handle) follow(event);
  };
  root.onpointermove = follow;
  root.onpointerup = release;
  root.onpointercancel = release;
  root.onclick = (event) => {
    const click = handleOf(targetOf(event))?.click;
    if (click) view.click(click);
  };
  root.onkeydown = (event) => {
    const handle = handleOf(targetOf(event));
    const arrow = ARROWS[event.key];
    if (handle?.click && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      view.click(handle.click);
    } else if (handle?.drags && arrow) {
      event.preventDefault();
      const [x, y] = placeOf(handle);
      move(handle, x + KEY_STRIDE * arrow[0], y + KEY_STRIDE * arrow[1]);
    }
  };
}
