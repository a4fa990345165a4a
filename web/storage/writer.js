// Carries out the backlog of writes, one transaction at a time, and tries again when that fails.

/** @import {Backlog} from "./backlog.js" */
/** @import {Write} from "./keys.js" */

const RETRY_MS = 2000;

/**
 * @typedef {object} Listeners
 * @property {(keys: string[], newsForPython: string[]) => void} onWritten
 * @property {(failing: boolean) => void} onFailingChange
 */

export class Writer {
  /** @type {"idle" | "writing" | "waiting to retry"} */
  #state = "idle";
  #write;
  #backlog;
  #listeners;

  /**
   * @param {(writes: Write[]) => Promise<string[]>} write
   * @param {Backlog} backlog
   * @param {Listeners} listeners
   */
  constructor(write, backlog, listeners) {
    this.#write = write;
    this.#backlog = backlog;
    this.#listeners = listeners;
  }

  async writeBacklog() {
    if (this.#state !== "idle") return;
    this.#state = "writing";
    for (let batch; (batch = this.#backlog.sealOldest()); ) {
      const writes = [...batch.writes.values()];
      const unexpected = await this.#write(writes).catch(() => null);
      if (!unexpected) return this.#retryLater();
      this.#backlog.removeOldest();
      const keys = writes.map(({ key }) => key);
      this.#listeners.onWritten(keys, batch.inherited ? keys : unexpected);
    }
    this.#state = "idle";
    this.#listeners.onFailingChange(false);
  }

  /**
   * Store all of an import or none of it. It is not tried again.
   * @param {Write[]} writes
   * @returns {Promise<boolean>}
   */
  async writeAtomically(writes) {
    const isWritten = this.#state !== "waiting to retry" && Boolean(await this.#write(writes).catch(() => null));
    const keys = writes.map(({ key }) => key);
    if (isWritten) this.#listeners.onWritten(keys, keys);
    return isWritten;
  }

  #retryLater() {
    this.#state = "waiting to retry";
    this.#listeners.onFailingChange(true);
    setTimeout(() => {
      this.#state = "idle";
      this.writeBacklog();
    }, RETRY_MS);
  }
}
