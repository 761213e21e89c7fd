// All that the live view says by itself is in Python's table `IN_BROWSER`, and comes out through `say`.

/** @import { Say } from "../loader.js" */

/** @type {Say} It is ready once the view is mounted, so no module may call it as it loads. */
export let say;

/** @param {Say} speaker */
export function speakWith(speaker) {
  say = speaker;
}
