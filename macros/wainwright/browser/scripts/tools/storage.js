/** Keeps a tracker's state in the browser, and never overwrites what it cannot read or has not seen. */

import { readGame, writeGame } from "./engine/game.js";

/** @import {Game} from "./engine/game.js" */

export class SavedStore {
  isBlocked = false;
  /** @type {string | null} The text as this tab last read or wrote it. */
  #seen = null;
  /** @type {Promise<boolean> | undefined} */
  #lasting;

  constructor(/** @type {string} */ id, /** @type {string[]} */ [key, ...formerKeys]) {
    this.id = id;
    this.key = key;
    // A renamed tracker takes over its old game, unless it already has one.
    this.#guarded(() => {
      for (const former of formerKeys) {
        const old = localStorage.getItem(former);
        if (old === null || localStorage.getItem(key) !== null) continue;
        localStorage.setItem(key, old);
        localStorage.removeItem(former);
      }
    });
  }

  load() {
    return this.#guarded(() => {
      this.#seen = localStorage.getItem(this.key);
      const state = this.#seen === null ? null : readGame(this.#seen)?.game;
      if (this.#seen !== null && !state) {
        localStorage.setItem(`${this.key} unreadable ${Date.now()}`, this.#seen);
        localStorage.removeItem(this.key);
        this.#seen = null;
      }
      return state;
    }) ?? null;
  }

  isStale() {
    return this.#guarded(() => localStorage.getItem(this.key) !== this.#seen) ?? false;
  }

  save(/** @type {Game} */ state) {
    this.#guarded(() => {
      const text = writeGame(this.id, state);
      localStorage.setItem(this.key, text);
      this.#seen = text;
      // Without this, a browser may clear the game after a week with no visit. Plain HTTP cannot ask.
      this.#lasting ??= navigator.storage?.persist().catch(() => false);
    });
  }

  /** Saved states that could not be read, as their keys and texts. */
  unreadable() {
    const isOurs = (/** @type {[string, string]} */ [key]) => key.startsWith(`${this.key} unreadable `);
    return this.#guarded(() => Object.entries(localStorage).filter(isOurs)) ?? [];
  }

  discardUnreadable() {
    for (const [key] of this.unreadable()) localStorage.removeItem(key);
  }

  /**
   * After one failure nothing more is written, so whatever is stored stays whole.
   * @template T
   * @param {() => T} work
   */
  #guarded(work) {
    try {
      return this.isBlocked ? undefined : work();
    } catch {
      this.isBlocked = true;
    }
  }
}
