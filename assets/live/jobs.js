// Long runs: kept alive while this tab is open, on whichever page, and kept in the browser once they stop.

import { sleep } from "./api.js";
import { kept, NoRoom } from "./kept.js";
import { session } from "./storage.js";

const watched = new Set();

async function keep(shell, { name, setting, share }) {
  const note = `job:${name}`;
  if (share === null || session.get(note) === share) return;
  session.set(note, share);
  const finished = shell.working();
  try {
    const { data } = await shell.api.post(`job/${name}`, {});
    await kept.update({ [setting]: { hash: name, data } });
  } catch (error) {
    if (error instanceof NoRoom) shell.notify("This browser has no room to keep the run. Download its result before you leave.", "bad");
    else session.set(note, null); // The next reply about it tries again.
  } finally {
    finished();
  }
}

/** Takes what a reply says of its job. */
export async function follow(shell, job) {
  // The run that was last on screen is the one that a new tab opens with. `keep` reports a lack of room.
  if (kept.current(job.setting) !== job.name) await kept.replace({ [job.setting]: { hash: job.name } }).catch(() => {});
  if (!job.active) return keep(shell, job);
  if (watched.has(job.name)) return;
  watched.add(job.name);
  let latest = job;
  while (latest.active) {
    await sleep(1000);
    latest = await shell.api.post(`watch/${job.name}`, {}).catch(() => latest);
  }
  watched.delete(job.name);
  await keep(shell, { ...job, share: latest.share });
}
