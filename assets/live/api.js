// Talking to the server. The reply format is described in pages/kit/server/wire.py.

import { kept } from "./kept.js";
import { visitor } from "./storage.js";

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

class Unreachable extends Error {}

/** Whether trying again later can help: the server is away or busy. */
export const isTemporary = (error) => error instanceof Unreachable || (error instanceof Refusal && error.status > 500);

export class Api {
  constructor(root) {
    this.root = root;
  }

  async send(path, body) {
    const json = !(body instanceof FormData || body instanceof Uint8Array);
    const headers = { "X-Visitor": visitor, ...(json && { "Content-Type": "application/json" }) };
    let response, bytes;
    try {
      response = await fetch(`${this.root}/${path}`, { method: "POST", headers, body: json ? JSON.stringify(body) : body });
      if (response.ok) bytes = await response.arrayBuffer();
    } catch {
      throw new Unreachable();
    }
    if (bytes) return { ...unpack(bytes), pause: Number(response.headers.get("X-Pause")) };
    const unexplained = { message: `The server answered ${response.status} (${response.statusText}) at ${this.root}/${path}.` };
    throw new Refusal(response.status, await response.json().catch(() => unexplained));
  }

  /** Sends the request, and first any of the visitor's files that the server turns out to lack. */
  async post(path, body) {
    for (let restored = 0;; restored++) {
      try {
        return await this.send(path, body);
      } catch (error) {
        const file = error.missing && restored < 4 && (await kept.file(error.missing));
        if (!file) throw error;
        await this.send(`restore/${error.missing}`, file).catch((refusal) => {
          throw isTemporary(refusal) ? refusal : Object.assign(refusal, { missing: error.missing });
        });
      }
    }
  }
}
