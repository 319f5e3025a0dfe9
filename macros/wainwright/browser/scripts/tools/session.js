/** One tool's state, and every way that it changes. The views only read it. */

import { actionOf, perform } from "./engine/actions.js";
import { currentKey, renamed } from "./engine/renames.js";
import { run } from "./engine/run.js";
import { RuleError } from "./engine/types.js";

/** @import {Answer, Press} from "./engine/actions.js" */
/** @import {Input, Tool, Typed} from "./engine/types.js" */
/**
 * @typedef {{typed: [string, string][], log: string[]}} Moment
 * @typedef {Moment & {undo: Moment[], pending: Press | null, autoRoll: boolean}} State
 * @typedef {{load: () => State | null, save: (state: State) => void, isStale: () => boolean}} Store
 */

const MAX_LOG = 40;
const MAX_UNDO = 40;
const MAX_ROLLS = 200;

/** @type {State} */
export const FRESH = { typed: [], log: [], undo: [], pending: null, autoRoll: false };

export class Session {
  notice = "";
  /** The key last typed in. A run of keystrokes in one field is one step to undo. */
  #editing = "";

  constructor(/** @type {Tool} */ tool, /** @type {Store} */ store, /** @type {() => void} */ onChange) {
    this.tool = tool;
    this.store = store;
    this.onChange = onChange;
    this.state = this.#load();
  }

  get typed() {
    return new Map(this.state.typed);
  }

  get outcome() {
    return run(this.tool.sheet, this.typed, this.tool.entries);
  }

  /** The half-done action, with what it has logged and what it needs next. */
  get question() {
    const { pending } = this.state;
    const action = pending && actionOf(this.tool, pending);
    if (!pending || !action) return null;
    try {
      const { need, lines } = perform(this.tool, this.typed, pending);
      return need ? { title: action.label, need, lines } : null;
    } catch (error) {
      // Saved under rules that have since changed.
      if (error instanceof RuleError) return null;
      throw error;
    }
  }

  /** `siblings` are the inputs beside it, some of which it may fill in afresh. */
  edit(/** @type {string} */ key, /** @type {string} */ text, /** @type {Input[]} */ siblings) {
    const typed = edited(this.typed, key, text, siblings);
    if (key === this.#editing) this.#commit({ ...this.state, typed: [...typed] });
    else this.change(() => typed);
    this.#editing = key;
  }

  change(/** @type {(typed: Typed) => Typed} */ work, line = "") {
    this.#attempt(() => this.#record(work(this.typed), line));
  }

  press(/** @type {string} */ action, /** @type {string} */ prefix) {
    this.#advance({ action, prefix, answers: [] });
  }

  answer(/** @type {Answer} */ answer) {
    const { pending } = this.state;
    if (pending) this.#advance({ ...pending, answers: [...pending.answers, answer] });
  }

  cancel() {
    this.#commit({ ...this.state, pending: null }, "Canceled. None of that step was applied.");
  }

  undo() {
    const undo = [...this.state.undo];
    const moment = undo.pop();
    const undone = moment?.log.at(-1) !== this.state.log.at(-1) && this.state.log.at(-1);
    this.#commit({ ...this.state, ...moment, undo, pending: null }, `Undone${undone ? `: ${undone}` : "."}`);
  }

  setAutoRoll(/** @type {boolean} */ autoRoll) {
    this.#commit({ ...this.state, autoRoll });
  }

  /** Takes up what another tab has saved. */
  refresh(notice = "Updated with changes made in another tab.") {
    if (!this.store.isStale()) return false;
    this.state = this.#load();
    this.notice = notice;
    this.#editing = "";
    this.onChange();
    return true;
  }

  /** @returns {State} What was stored, under today's names. */
  #load() {
    const { sheet } = this.tool;
    const state = this.store.load() ?? FRESH;
    const current = (/** @type {Moment} */ { typed, log }) => ({ typed: [...renamed(sheet, typed)], log });
    const pending = state.pending && { ...state.pending, prefix: currentKey(sheet, state.pending.prefix)[0] };
    return { ...state, ...current(state), undo: state.undo.map(current), pending };
  }

  #advance(/** @type {Press} */ press) {
    this.#attempt(() => {
      let done = perform(this.tool, this.typed, press);
      while (this.state.autoRoll && done.need && "dice" in done.need && press.answers.length < MAX_ROLLS) {
        const { total, detail } = done.need.dice.roll();
        press.answers.push({ total, detail });
        done = perform(this.tool, this.typed, press);
      }
      if (done.need) this.#commit({ ...this.state, pending: press });
      else this.#record(done.typed, done.lines.join(" "));
    });
  }

  #attempt(/** @type {() => void} */ work) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#commit({ ...this.state, pending: null }, error.message);
    }
  }

  #record(/** @type {Typed} */ changed, /** @type {string} */ line) {
    const { typed, log, undo } = this.state;
    this.#commit({
      ...this.state,
      typed: [...changed],
      log: line ? [...log, line].slice(-MAX_LOG) : log,
      undo: [...undo, { typed, log }].slice(-MAX_UNDO),
      pending: null,
    });
  }

  #commit(/** @type {State} */ state, notice = "") {
    if (this.refresh("Another tab changed this first, so your last step was not applied.")) return;
    this.state = state;
    this.notice = notice;
    this.#editing = "";
    this.store.save(state);
    this.onChange();
  }
}

export function edited(
  /** @type {Typed} */ typed,
  /** @type {string} */ key,
  /** @type {string} */ text,
  /** @type {Input[]} */ siblings,
) {
  const prefix = key.slice(0, key.lastIndexOf(".") + 1);
  const changed = new Map(typed).set(key, text);
  for (const { name, follows } of siblings) {
    if (follows.includes(key.slice(prefix.length))) changed.delete(prefix + name);
  }
  return changed;
}
