// Talking to the server. The reply format is described in pages/kit/wire.py.

import { kept, visitor } from "./storage.js";

const ARRAYS = { uint8: Uint8Array, int8: Int8Array, int16: Int16Array, int32: Int32Array, float32: Float32Array };

export class Refusal extends Error {
  constructor(status, { message, missing }) {
    super(message);
    Object.assign(this, { status, missing });
  }
}

function unpack(buffer) {
  const length = new DataView(buffer).getUint32(0, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  const revive = (_, value) => (value?.$array ? new ARRAYS[value.$array](buffer, 4 + length + value.start, value.length) : value);
  return JSON.parse(header, revive);
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether trying again later can help: the server is away or busy. */
export const passing = (error) => !(error instanceof Refusal) || error.status > 500;

const watched = new Set();

export class Api {
  constructor(root) {
    this.root = root;
  }

  async post(path, body) {
    const json = !(body instanceof FormData || body instanceof Uint8Array);
    const headers = { "X-Visitor": visitor, ...(json && { "Content-Type": "application/json" }) };
    const response = await fetch(`${this.root}/${path}`, { method: "POST", headers, body: json ? JSON.stringify(body) : body });
    if (response.ok) return { ...unpack(await response.arrayBuffer()), pause: Number(response.headers.get("X-Pause")) };
    const refusal = new Refusal(response.status, await response.json().catch(() => ({ message: `The server failed (${response.status}).` })));
    const file = refusal.missing && (await kept.file(refusal.missing));
    if (!file || (await this.post("material", file)).hash !== refusal.missing) throw refusal;
    return this.post(path, body);
  }

  /** Keeps a job alive for as long as this tab is open, on whichever page. */
  async watch(job) {
    if (watched.has(job)) return;
    watched.add(job);
    do await sleep(1500);
    while ((await this.post(`watch/${job}`, {}).catch(() => ({}))).active);
    watched.delete(job);
  }
}
