/** One tool's state, and every way that it changes. The views only read it. */

import { actionOf, perform } from "./engine/actions.js";
import { FRESH, readGame, stepped, traveled } from "./engine/game.js";
import { currentKey } from "./engine/renames.js";
import { withRow } from "./engine/rows.js";
import { run } from "./engine/run.js";
import { RuleError } from "./engine/types.js";
import { upgraded } from "./engine/upgrade.js";

/** @import {Answer, Press} from "./engine/actions.js" */
/** @import {Game, Moment, Pairs} from "./engine/game.js" */
/** @import {Tool, Typed} from "./engine/types.js" */
/** @typedef {{load: () => Game | null, save: (game: Game) => void, isStale: () => boolean}} Store */

const MAX_ROLLS = 200;

export class Session {
  notice = "";
  /** The key last typed in. A run of keystrokes in one field is one step to undo. */
  #editing = "";

  constructor(/** @type {Tool} */ tool, /** @type {Store} */ store, /** @type {() => void} */ onChange) {
    this.tool = tool;
    this.store = store;
    this.onChange = onChange;
    this.state = this.#current(store.load() ?? FRESH);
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
      const { need, lines, used } = perform(this.tool, this.typed, pending);
      return need ? { label: action.label, need, lines, used, pending } : null;
    } catch (error) {
      // Saved under rules that have since changed.
      if (error instanceof RuleError) return null;
      throw error;
    }
  }

  /** `text` is null to give the input back to its fill or default. */
  edit(/** @type {string} */ key, /** @type {string | null} */ text) {
    const typed = upgraded(this.tool, edited(this.typed, key, text));
    const isSameStep = key === this.#editing && text !== null;
    this.#commit(isSameStep ? { ...this.state, typed } : stepped(this.state, typed, this.state.log));
    this.#editing = text === null ? "" : key;
  }

  change(/** @type {(typed: Typed) => Typed} */ work, line = "") {
    this.#attempt(() => this.#commit(this.#after(work(this.typed), line)));
  }

  /** Adds a row that another tool has sent. The other rows keep their numbers, so a half-done action goes on. */
  receive(/** @type {string} */ rows, /** @type {Typed} */ values, /** @type {string} */ line) {
    const { typed, pending } = this.state;
    // An untouched tracker's sample rows make way.
    const before = typed.length || pending ? this.typed : new Map([[rows, "0"]]);
    this.#attempt(
      () => this.#commit({ ...this.#after(withRow(this.tool, before, rows, values), line), pending }),
      pending,
    );
  }

  clear() {
    this.#commit(stepped(this.state, [], []), "Cleared. Undo brings it all back.");
  }

  /** Takes up a game from a file, as one step that can be undone. */
  open(/** @type {string} */ text) {
    const { id, name, sheet } = this.tool;
    const read = readGame(text);
    if (!read) return this.refuse("That file is not a saved game that this tracker can read.");
    if (![id, ...sheet.formerly].includes(read.tool ?? id)) {
      return this.refuse(`That game belongs to another tracker, and not to “${name}”.`);
    }
    const { typed, log, pending } = this.#current({ ...read.game, undo: [], redo: [] });
    this.#commit({ ...stepped(this.state, typed, log), pending }, "Loaded. Undo brings back the last game.");
  }

  refuse(/** @type {string} */ notice) {
    this.notice = notice;
    this.onChange();
  }

  press(/** @type {string} */ action, /** @type {string} */ prefix) {
    this.#advance({ action, prefix, answers: [] });
  }

  answer(/** @type {Answer} */ answer) {
    const { pending, used } = this.question ?? {};
    if (pending) this.#advance(answered(pending, used ?? 0, answer));
  }

  /** Keeps what is typed in a question so far, in case of a reload. */
  draft(/** @type {Pairs} */ draft) {
    const { pending } = this.state;
    if (pending) this.#commit({ ...this.state, pending: { ...pending, draft } });
  }

  cancel() {
    this.#commit({ ...this.state, pending: null }, "Canceled. None of that step was applied.");
  }

  travel(/** @type {"undo" | "redo"} */ way) {
    const next = traveled(this.state, way);
    const [shorter, longer] = way === "undo" ? [next.log, this.state.log] : [this.state.log, next.log];
    const line = longer.length === shorter.length + 1 ? `: ${longer.at(-1)}` : ".";
    this.#commit(next, (way === "undo" ? "Undone" : "Redone") + line);
  }

  setAutoRoll(/** @type {boolean} */ autoRoll) {
    this.#commit({ ...this.state, autoRoll });
  }

  /** Takes up what another tab has saved, or what the address now holds. */
  refresh(notice = "Updated with changes made in another tab.") {
    if (!this.store.isStale()) return false;
    this.state = this.#current(this.store.load() ?? FRESH);
    this.notice = this.tool.isTracker ? notice : "";
    this.#editing = "";
    this.onChange();
    return true;
  }

  /** @returns {Game} A stored game, in the terms of today's tool. */
  #current(/** @type {Game} */ game) {
    const { tool } = this;
    const current = (/** @type {Moment} */ moment) => ({ ...moment, typed: upgraded(tool, moment.typed) });
    return {
      ...game,
      typed: upgraded(tool, game.typed),
      undo: game.undo.map(current),
      redo: game.redo.map(current),
      pending: game.pending && { ...game.pending, prefix: currentKey(tool.sheet, game.pending.prefix)[0] },
    };
  }

  #advance(/** @type {Press} */ press) {
    this.#attempt(() => {
      let done = perform(this.tool, this.typed, press);
      while (this.state.autoRoll && done.need && "dice" in done.need && press.answers.length < MAX_ROLLS) {
        const { total, detail } = done.need.dice.roll();
        press = answered(press, done.used, { total, detail });
        done = perform(this.tool, this.typed, press);
      }
      const line = done.lines.join(" ");
      if (done.need) this.#commit({ ...this.state, pending: press });
      // A calculator shows no log.
      else this.#commit(this.#after(done.typed, line), this.tool.isTracker ? "" : line);
    });
  }

  /** @param {Press | null} pending What is left half done if the work fails. */
  #attempt(/** @type {() => void} */ work, pending = null) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#commit({ ...this.state, pending }, error.message);
    }
  }

  #after(/** @type {Typed} */ typed, /** @type {string} */ line) {
    return stepped(this.state, [...typed], line ? [...this.state.log, line] : this.state.log);
  }

  #commit(/** @type {Game} */ state, notice = "") {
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
  /** @type {string | null} */ text,
) {
  const changed = new Map(typed);
  if (text === null) changed.delete(key);
  else changed.set(key, text);
  return changed;
}

/** @returns {Press} */
function answered(/** @type {Press} */ press, /** @type {number} */ at, /** @type {Answer} */ answer) {
  return { action: press.action, prefix: press.prefix, answers: press.answers.toSpliced(at, 0, answer) };
}
