// Choosing one cell of a picture that is made of many, with the pointer or the keys.

import { ARROWS, clamp, el, placeIn } from "../dom.js";

/** Cells in rows. The last row may be short. */
export class Grid {
  /**
   * @param {number} count
   * @param {number} across
   * @param {number} down
   */
  constructor(count, across, down = Math.ceil(count / across)) {
    this.count = count;
    this.across = across;
    this.down = down;
  }

  /**
   * The cell under the pointer, or −1 if that place is empty.
   * @param {Element} face
   * @param {MouseEvent} event
   */
  cellAt(face, event) {
    const [x, y] = placeIn(face, event).map((share) => Math.min(share, 0.999));
    const cell = Math.floor(y * this.down) * this.across + Math.floor(x * this.across);
    return cell < this.count ? cell : -1;
  }

  /**
   * @param {number} cell
   * @param {[right: number, down: number]} arrow
   */
  beside(cell, [right, down]) {
    return clamp(cell + right + down * this.across, 0, this.count - 1);
  }

  /**
   * Puts the mark round a cell, or hides it for −1.
   * @param {HTMLElement} mark
   * @param {number} cell
   */
  place(mark, cell) {
    mark.hidden = cell < 0;
    if (mark.hidden) return;
    const [left, top] = [(cell % this.across) / this.across, Math.floor(cell / this.across) / this.down];
    mark.style.cssText = `width:${100 / this.across}%;left:${100 * left}%;top:${100 * top}%`;
  }
}

export const EMPTY = new Grid(0, 1, 1);

/** The mouse or the arrow keys point at a cell, and a click or Enter picks it. */
export class Pointing {
  grid = EMPTY;
  mark = el("div", { class: "mark", hidden: "" });
  spoken = el("span", { class: "unseen", role: "status" });
  #cell = -1;
  #pointed;

  /**
   * @param {HTMLCanvasElement} face
   * @param {object} handlers
   * @param {(cell: number) => void} handlers.pointed It gets −1 when no cell is pointed at any more.
   * @param {(cell: number) => void} handlers.picked
   * @param {(cell: number) => string} handlers.nameOf
   */
  constructor(face, { pointed, picked, nameOf }) {
    this.#pointed = pointed;
    /** @param {number} cell */
    const pick = (cell) => cell >= 0 && picked(cell);
    face.onpointermove = (event) => event.pointerType !== "touch" && this.point(this.grid.cellAt(face, event));
    face.onpointerleave = face.onblur = () => this.point(-1);
    face.onclick = (event) => void pick(this.grid.cellAt(face, event));
    face.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!this.grid.count || (!arrow && event.key !== "Enter")) return;
      event.preventDefault();
      if (!arrow) return pick(this.#cell);
      this.point(this.#cell < 0 ? 0 : this.grid.beside(this.#cell, arrow));
      this.spoken.textContent = nameOf(this.#cell);
    };
  }

  /** @param {number} cell */
  point(cell) {
    if (cell === this.#cell) return;
    this.#cell = cell;
    this.grid.place(this.mark, cell);
    this.#pointed(cell);
  }
}
