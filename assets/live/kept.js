// The visitor's own files, in IndexedDB: memories, a model, a tour, and runs that have stopped.
//
// One index lists each setting's files, the current one first and then those that Undo may ask for. It is written in
// the same transaction as the files, so a change lands whole or not at all, however many tabs are at work.

import { local } from "./storage.js";

/** @typedef {Record<string, { hash: string, size: number }[]>} Index */
/** @typedef {Record<string, { hash: string, data?: Uint8Array }>} Files */

const INDEX = "index";
const MOST_EARLIER = { files: 40, bytes: 80e6 };

export class NoRoom extends Error {}

/** @type {Promise<IDBDatabase | null>} Null where the browser blocks storage. */
const database = new Promise((resolve) => {
  const opening = indexedDB.open("dam-explorer", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(null);
}).catch(() => null);

/** @type {Map<string, any>} Stands in for a blocked database. */
const unsaved = new Map();

/**
 * Reads one entry and lets `change` write others, in one transaction. Resolves once that is on the disk.
 * @param {string} key
 * @param {(value: any, put: (key: string, value: unknown) => void) => void} [change] Putting undefined deletes.
 * @returns {Promise<any>}
 */
async function transact(key, change) {
  const opened = await database;
  if (!opened) {
    change?.(unsaved.get(key), (name, value) => unsaved.set(name, value));
    return unsaved.get(key);
  }
  return new Promise((resolve, reject) => {
    const transaction = opened.transaction("files", change ? "readwrite" : "readonly");
    const store = transaction.objectStore("files");
    const reading = store.get(key);
    reading.onsuccess = () => change?.(reading.result, (name, value) => (value === undefined ? store.delete(name) : store.put(value, name)));
    transaction.oncomplete = () => resolve(reading.result);
    transaction.onabort = () => reject(new NoRoom(transaction.error?.message));
  });
}

/** The first release named each setting's current file in localStorage. @returns {Index} */
function firstIndex() {
  const entries = ["own", "model", "file"].map((setting) => {
    const hashes = [local.read(`kept:${setting}`), local.read(`before:${setting}`)];
    return [setting, hashes.filter((hash) => hash !== null).map((hash) => ({ hash, size: 0 }))];
  });
  return Object.fromEntries(entries);
}

/** The current file and the one before it always stay. @param {Index[string]} files @param {boolean} sparing */
function trimmed(files, sparing) {
  let bytes = 0;
  return files.filter(({ size }, age) => age < 2 || (!sparing && age <= MOST_EARLIER.files && (bytes += size) <= MOST_EARLIER.bytes));
}

/** @param {Index} index */
const hashesIn = (index) => new Set(Object.values(index).flatMap((files) => files.map(({ hash }) => hash)));

class Kept extends EventTarget {
  /** @type {Index} */
  index = {};
  channel = new BroadcastChannel("dam-explorer");

  constructor() {
    super();
    this.channel.onmessage = () => this.refresh().then(() => this.dispatchEvent(new Event("change")));
  }

  async lasts() {
    return Boolean(await database);
  }

  async refresh() {
    this.index = (await transact(INDEX)) ?? firstIndex();
  }

  /** @param {string} setting */
  current(setting) {
    return this.index[setting]?.[0]?.hash ?? "";
  }

  /** @param {string} hash */
  holds(hash) {
    return !hash || hashesIn(this.index).has(hash);
  }

  /** @param {string} hash @returns {Promise<Uint8Array | undefined>} */
  file(hash) {
    return transact(hash);
  }

  /**
   * Makes these the current files. Resolves to false, and changes nothing, if another tab has got in first.
   * @param {Files} files
   * @param {Record<string, any>} expected The current hashes that the new files were worked out from.
   */
  replace(files, expected = {}) {
    return this.write(files, (setting, listed, entry) => {
      if (setting in expected && (listed[0]?.hash ?? "") !== expected[setting]) return null;
      return [entry, ...listed.filter(({ hash }) => hash !== entry.hash)];
    });
  }

  /** Drops a run that is lost, so that the one before is the latest. @param {string} setting @param {string} hash */
  forget(setting, hash) {
    return this.write({ [setting]: { hash } }, (_, listed) => listed.filter((old) => old.hash !== hash));
  }

  /** Stores a run, which keeps its place if it is listed already. @param {Files} files */
  update(files) {
    return this.write(files, (_, listed, entry) =>
      listed.some(({ hash }) => hash === entry.hash) ? listed.map((old) => (old.hash === entry.hash ? entry : old)) : [entry, ...listed]
    );
  }

  /**
   * @param {Files} files
   * @param {(setting: string, listed: Index[string], entry: Index[string][0]) => Index[string] | null} relist
   */
  async write(files, relist) {
    let written = false;
    /** @param {boolean} sparing */
    const attempt = (sparing) =>
      transact(INDEX, (/** @type {Index} */ before = firstIndex(), put) => {
        const after = { ...before };
        for (const [setting, { hash, data }] of Object.entries(files)) {
          const listed = before[setting] ?? [];
          const size = data?.length ?? listed.find((old) => old.hash === hash)?.size ?? 0;
          const relisted = relist(setting, listed, { hash, size });
          if (!relisted) return;
          after[setting] = relisted;
        }
        for (const setting in after) after[setting] = trimmed(after[setting], sparing);
        const wanted = hashesIn(after);
        for (const hash of hashesIn(before)) if (!wanted.has(hash)) put(hash, undefined);
        // A copy, or the whole reply that the bytes came in would be stored with them.
        for (const { hash, data } of Object.values(files)) if (data && wanted.has(hash)) put(hash, data.slice());
        put(INDEX, after);
        written = true;
      });
    // Earlier files give up their room only if that lets the new one in.
    await attempt(false).catch(() => attempt(true));
    await this.refresh();
    if (written) this.channel.postMessage(null);
    return written;
  }
}

export const kept = new Kept();
