// Small values that the browser keeps. Where it blocks storage or has no room, they last until the page is left.

class Shelf {
  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.area = area;
    /** @type {Map<string, string>} What could not be stored. */
    this.unsaved = new Map();
  }

  /** @param {string} name */
  read(name) {
    try {
      return this.unsaved.get(name) ?? window[this.area].getItem(`dam:${name}`);
    } catch {
      return null; // With cookies blocked, even looking at the storage throws.
    }
  }

  /** @param {string} name @param {string} text */
  write(name, text) {
    try {
      window[this.area].setItem(`dam:${name}`, text);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, text);
    }
    return text;
  }

  /** @param {string} name */
  get(name) {
    return JSON.parse(this.read(name) ?? "null");
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    this.write(name, JSON.stringify(value));
  }
}

/** For good, and shared by every tab. */
export const local = new Shelf("localStorage");
/** For the life of this tab. */
export const session = new Shelf("sessionStorage");

const randomHex = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const visitor = local.read("visitor") ?? local.write("visitor", randomHex());
