// One connection to the table: server-sent events down, and one numbered PUT at a time up.

/** @import {HostFrame} from './types.js' */

const silenceMs = 5000;
const framesInUpload = 100;

/** 128 bits, as hex digits. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, '0')).join('');
}

/** A request that a phone sleeps through may never end by itself. @param {string} path @returns {Promise<any>} */
export async function fetchJson(path) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 2 * silenceMs);
  try {
    return await (await fetch(path, {signal: abort.signal})).json();
  } finally {
    clearTimeout(timer);
  }
}

export class Session {
  /**
   * @param {object} hello
   * @param {(frame: HostFrame) => void} onFrame
   * @param {() => void} onEnd Called once, unless close() comes first.
   */
  constructor(hello, onFrame, onEnd) {
    this.path = `session/${randomId()}`;
    this.onEnd = onEnd;
    this.unsent = [hello];
    this.uploads = 0;
    this.busy = true;
    this.abort = new AbortController();
    this.heardAt = Date.now();
    /** @type {EventSource | undefined} */
    this.events = undefined;
    this.watchdog = setInterval(() => this.isSilent() && this.end(), 500);
    this.put('').then(() => this.listen(onFrame), () => this.end());
  }

  /** A phone that slept may come back with a stream that is dead and does not say so. */
  isSilent(ms = silenceMs) {
    return Date.now() - this.heardAt > ms;
  }

  /** @param {object} frame */
  send(frame) {
    this.unsent.push(frame);
    // All that one update causes then goes in one request, after a tap has been painted. A hidden page's timers are slow.
    if (document.hidden) queueMicrotask(() => this.flush());
    else setTimeout(() => this.flush());
  }

  close() {
    clearInterval(this.watchdog);
    this.abort.abort();
    this.events?.close();
  }

  end() {
    if (this.abort.signal.aborted) return;
    this.close();
    this.onEnd();
  }

  /** @param {(frame: HostFrame) => void} onFrame */
  listen(onFrame) {
    if (this.abort.signal.aborted) return;
    this.events = new EventSource(this.path);
    this.events.onerror = () => this.end();
    this.events.onopen = () => {
      this.busy = false;
      this.flush();
    };
    this.events.onmessage = event => {
      this.heardAt = Date.now();
      onFrame(JSON.parse(event.data));
    };
  }

  flush() {
    if (this.busy || this.unsent.length === 0) return;
    this.busy = true;
    this.put(this.unsent.splice(0, framesInUpload).map(frame => `${JSON.stringify(frame)}\n`).join('')).then(() => {
      this.busy = false;
      this.flush();
    // The session may have ended with a goodbye that is still on its way down.
    }, () => setTimeout(() => this.end(), 200));
  }

  /** @param {string} body */
  async put(body) {
    const response = await fetch(`${this.path}/${this.uploads++}`, {method: 'PUT', body, signal: this.abort.signal});
    if (!response.ok) throw new Error(response.statusText);
  }
}
