// The live view's entry point, which assets/loader.js calls.

/** @import { Say } from "../loader.js" */
import { Shell } from "./shell.js";
import { speakWith } from "./words.js";

/** @type {WeakMap<HTMLElement, Shell>} */
const shells = new WeakMap();

/**
 * Puts a page into `host`, and returns the function that removes it.
 * Streamlit calls this again on every rerun and change of theme.
 * @param {HTMLElement} host
 * @param {string} page
 * @param {string} base The path under which the app is served.
 * @param {Say} say
 */
export function mount(host, page, base, say) {
  speakWith(say);
  const shell = shells.get(host) ?? new Shell(host, page, base);
  shells.set(host, shell);
  shell.retheme();
  return () => {
    shells.delete(host);
    shell.close();
  };
}
