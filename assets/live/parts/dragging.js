// Dragging along a track. A finger that moves up or down is scrolling the page, and must change nothing.

/** @import { View } from "../view.js" */
import { clamp } from "../dom.js";

const SIDEWAYS_PIXELS = 6; // A finger must go this far sideways before it counts as dragging.

/**
 * The range input serves the keyboard and screen readers. Its own handling of the pointer is replaced by this.
 * @param {HTMLInputElement} input It lies over the track.
 * @param {View} view
 * @param {{ moved: (share: number) => void, keyed: () => void, track: Element }} listener
 */
export function dragAlong(input, view, { moved, keyed, track }) {
  /** @type {{ x: number, box: DOMRect, isDragging: boolean } | null} */
  let press = null;
  let pointerEndedAt = -Infinity;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!press) return;
    if (!press.isDragging) view.drag(true);
    press.isDragging = true;
    moved(clamp((event.clientX - press.box.left) / press.box.width, 0, 1));
  }
  function end() {
    if (press?.isDragging) view.drag(false);
    press = null;
    pointerEndedAt = performance.now();
  }

  input.onpointerdown = (event) => {
    if (event.button) return;
    press = { x: event.clientX, box: track.getBoundingClientRect(), isDragging: false };
    input.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") follow(event);
  };
  input.onmousedown = (event) => {
    event.preventDefault();
    input.focus({ preventScroll: true, focusVisible: false });
  };
  input.onpointermove = (event) => {
    if (press && (press.isDragging || Math.abs(event.clientX - press.x) > SIDEWAYS_PIXELS)) follow(event);
  };
  input.onpointerup = (event) => {
    follow(event); // A tap moves the thumb to the finger.
    end();
  };
  input.onpointercancel = end;
  input.onkeydown = () => (pointerEndedAt = -Infinity);
  input.ontouchend = input.ontouchmove = () => (pointerEndedAt = performance.now());
  input.oninput = (event) => {
    const isFromPointer = event.isTrusted && (press || performance.now() - pointerEndedAt < 300);
    if (isFromPointer) view.stage.paint(); // This puts the input back to the setting's value.
    else keyed();
  };
}
