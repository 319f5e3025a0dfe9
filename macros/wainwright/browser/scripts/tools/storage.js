/** Keeps a tracker's state in the browser, and never overwrites what it cannot read or has not seen. */

/** @import {State} from "./session.js" */

const FORMAT_VERSION = 1;

export class SavedStore {
  isBlocked = false;
  /** @type {string | null} The text as this tab last read or wrote it. */
  #seen = null;

  constructor(/** @type {string[]} */ [key, ...formerKeys]) {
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
      const state = this.#seen === null ? null : parse(this.#seen);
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

  save(/** @type {State} */ state) {
    this.#guarded(() => {
      const text = JSON.stringify({ version: FORMAT_VERSION, ...state });
      localStorage.setItem(this.key, text);
      this.#seen = text;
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

/** @returns {State | null} */
function parse(/** @type {string} */ text) {
  const isText = (/** @type {unknown} */ item) => typeof item === "string";
  const isTyped = (/** @type {unknown[][]} */ pairs) =>
    pairs.every((pair) => pair.length === 2 && pair.every(isText));
  const isMoment = (/** @type {any} */ moment) => isTyped(moment.typed) && moment.log.every(isText);
  const isAnswer = (/** @type {any} */ answer) => Number.isInteger(answer.total) || isTyped(answer.typed);
  try {
    const { version, typed, log, undo, pending, autoRoll } = JSON.parse(text);
    const isSound = version === FORMAT_VERSION && [{ typed, log }, ...undo].every(isMoment) &&
      (!pending || (isText(pending.action) && isText(pending.prefix) && pending.answers.every(isAnswer)));
    return isSound ? { typed, log, undo, pending: pending ?? null, autoRoll: Boolean(autoRoll) } : null;
  } catch {
    return null;
  }
}
