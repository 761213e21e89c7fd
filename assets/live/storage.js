// Small values that the browser keeps. Where it blocks storage or has no room, they last until the page is left.

class Shelf {
  #area;
  /** @type {Map<string, string>} What could not be stored. */
  #unsaved = new Map();

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} name */
  read(name) {
    try {
      return this.#unsaved.get(name) ?? globalThis[this.#area].getItem(`dam:${name}`);
    } catch {
      return null; // With cookies blocked, even looking at the storage throws.
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      globalThis[this.#area].setItem(`dam:${name}`, text);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, text);
    }
    return text;
  }

  /**
   * @template Value
   * @param {string} name
   * @returns {Value | null}
   */
  get(name) {
    return JSON.parse(this.read(name) ?? "null");
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.write(name, JSON.stringify(value));
  }
}

/** These values stay for good, and every tab shares them. */
export const local = new Shelf("localStorage");
/** These values last as long as this tab. */
export const session = new Shelf("sessionStorage");

function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The server knows this browser's files and runs by this key. */
export const visitor = local.read("visitor") ?? local.write("visitor", randomHex());
