// What the browser keeps: a visitor's own files (for good) and each page's settings (for the tab's life).

const randomHex = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const visitor = (localStorage["dam:visitor"] ??= randomHex());

export const session = {
  get: (name) => JSON.parse(sessionStorage.getItem(`dam:${name}`)),
  set: (name, value) => sessionStorage.setItem(`dam:${name}`, JSON.stringify(value)),
};

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;
async function files(mode) {
  if (!database) {
    const opening = indexedDB.open("dam-explorer", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = settled(opening);
  }
  return (await database).transaction("files", mode).objectStore("files");
}

/** Each `Material` setting's current file, and the one before it so that a change can be undone. */
export const kept = {
  hash: (name) => localStorage[`dam:kept:${name}`] ?? "",
  file: async (hash) => settled((await files("readonly")).get(hash)),

  async put(name, hash, data) {
    await settled((await files("readwrite")).put(data.slice(), hash));
    const oldest = localStorage[`dam:before:${name}`];
    localStorage[`dam:before:${name}`] = this.hash(name);
    localStorage[`dam:kept:${name}`] = hash;
    if (oldest && !Object.values(localStorage).includes(oldest)) (await files("readwrite")).delete(oldest);
  },

  undo(name) {
    [localStorage[`dam:kept:${name}`], localStorage[`dam:before:${name}`]] = [localStorage[`dam:before:${name}`], this.hash(name)];
  },
};
