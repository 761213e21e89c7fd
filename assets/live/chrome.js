// The parts of the screen that Streamlit draws: its header, its menu on a phone, and its choice of theme.

import { targetOf } from "./dom.js";
import { say } from "./words.js";

const THEME_KEY = /^stActiveTheme-(.*)-(v\d+)$/;
const openedAt = location.pathname;

/** Streamlit shows only a logo and an arrow, so the style sheet writes their names beside them. */
export function labelTheHeader() {
  document.documentElement.style.setProperty("--product", JSON.stringify(say("product")));
  document.documentElement.style.setProperty("--menu", JSON.stringify(say("menu")));
}

/**
 * On a phone the menu is a drawer, which Streamlit leaves open over the page that was chosen from it.
 * @param {MouseEvent} event
 */
export function closeMenuOnChoice(event) {
  if (!targetOf(event).closest("[data-testid=stSidebarNavLink]")) return;
  const collapse = document.querySelector("[data-testid=stSidebarCollapseButton] button");
  if (collapse instanceof HTMLElement) collapse.click();
}

/**
 * Streamlit keeps the theme by the path at which the app was opened, so it would be lost by a reload on another page.
 * @param {string[]} paths Those of all the pages.
 */
export function shareTheme(paths) {
  try {
    const found = Object.keys(localStorage).map((key) => key.match(THEME_KEY)).find((match) => match?.[1] === openedAt);
    if (!found) return;
    const [key, , version] = found;
    for (const path of paths) localStorage.setItem(`stActiveTheme-${path}-${version}`, localStorage[key]);
  } catch {
    // With storage blocked, Streamlit keeps no theme either.
  }
}
