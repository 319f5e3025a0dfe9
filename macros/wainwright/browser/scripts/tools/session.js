/** One tool's state, and every way that it changes. The views only read it. */

import { tr } from "../common/words.js";
import { actionOf, isEnabled, isShown, perform } from "./engine/actions.js";
import { nameOf, namesakeOf, withAdded, withReplaced } from "./engine/arrivals.js";
import { differences } from "./engine/differences.js";
import { labelOf } from "./engine/faults.js";
import { FRESH, readGame, stepped, traveled } from "./engine/game.js";
import { MAX_TEXT } from "./engine/inputs.js";
import { isNumberList, tidied } from "./engine/number-lists.js";
import { currentKey } from "./engine/renames.js";
import { run } from "./engine/run.js";
import { RuleError } from "./engine/types.js";
import { reopened, upgraded } from "./engine/upgrade.js";

/** @import {Answer, Press} from "./engine/actions.js" */
/** @import {Arrival} from "./engine/arrivals.js" */
/** @import {Game, Moment, Pairs} from "./engine/game.js" */
/** @import {Input, Sheet, Tool, Typed} from "./engine/types.js" */
/** @typedef {{load: () => Game | null, save: (game: Game) => void, isStale: () => boolean}} Store */

const MAX_ROLLS = 200;

export class Session {
  notice = "";
  /** @type {{key: string, message: string} | null} The entry that a tracker has just turned down. */
  refused = null;
  /** @type {Game | null} The game before the edit in hand, whose keystrokes are one step to undo. */
  #beforeEdit = null;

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

  /**
   * A tracker turns down an entry that its input cannot take, so that the game goes on as it was.
   * @param {string} key
   * @param {string | null} text Null gives the input back to its fill or default.
   * @param {boolean} goesOn Whether this is a further keystroke of the last edit.
   */
  edit(key, text, goesOn = false) {
    const { tool } = this;
    const [, spec] = currentKey(tool.sheet, key);
    const before = (goesOn && this.#beforeEdit) || this.state;
    const kept = spec && text && isNumberList(spec) ? tidied(spec, text) ?? text : text;
    const changed = edited(new Map(before.typed), key, kept);
    const prefix = key.slice(0, key.lastIndexOf(".") + 1);
    if (text) spec?.resets.forEach((name) => changed.delete(prefix + name));
    const typed = upgraded(tool, changed);
    const sheet = spec?.max_typed ? withTypedLimit(tool.sheet, spec) : tool.sheet;
    const faultIn = (/** @type {Sheet} */ within, /** @type {Pairs} */ pairs) =>
      run(within, new Map(pairs), tool.entries).errors.get(key);
    const message = tool.isTracker && text !== null && faultIn(sheet, typed);
    const isRefused = message && !faultIn(tool.sheet, before.typed);
    const isSame = JSON.stringify(typed) === JSON.stringify(before.typed);
    const isTaken = isRefused
      ? this.#commit(before, `${labelOf(tool.sheet, key)}: ${message}`, { key, message })
      : this.#commit(isSame ? before : stepped(before, typed, before.log));
    if (isTaken) this.#beforeEdit = before;
  }

  change(/** @type {(typed: Typed) => Typed} */ work, line = "") {
    this.#attempt(() => this.#commit(this.#after(work(this.typed), line)));
  }

  /**
   * Takes in what a builder has sent. The other rows keep their numbers, so a half-done action goes on.
   * @param {Arrival} arrival
   * @param {"add" | "update"} [choice] What to do if a row has its name, but other figures.
   * @returns {boolean} False if nothing was done, for want of that choice.
   */
  receive(arrival, choice) {
    const { tool } = this;
    const { pending } = this.state;
    const isUntouched = !this.state.typed.length && !pending;
    // An untouched tracker's sample rows make way.
    const typed = arrival.rows && isUntouched ? new Map([[arrival.rows.name, "0"]]) : this.typed;
    const prefix = arrival.rows ? namesakeOf(tool, typed, arrival) : "";
    const isNew = prefix === undefined || choice === "add";
    const replaced = withReplaced(tool, typed, arrival, prefix);
    const isHere = !isNew && JSON.stringify([...replaced]) === JSON.stringify([...typed]);
    if (prefix && !isHere && !choice) return false;

    const { cells } = this.outcome;
    const next = tool.sheet.actions.find((action) =>
      action.on_send && isShown(action, cells, tool) && isEnabled(action, cells, tool)
    );
    const name = nameOf(tool, arrival).slice(0, MAX_TEXT);
    this.#attempt(() => {
      const added = name ? tr("Added {name}.", { name }) : tr("Added a row.");
      const updated = name
        ? tr("Took the figures of {name}.", { name })
        : tr("Took the figures of the link.");
      const line = isNew ? added : updated;
      if (isHere) {
        this.refuse(name ? `${tr("{name} is already here", { name })}.` : tr("That is already here."));
      } else {this.#commit({
          ...this.#after(isNew ? withAdded(tool, typed, arrival) : replaced, line),
          pending,
        });}
      if (next && !pending) this.press(next.name, "");
    }, pending);
    return true;
  }

  clear() {
    this.#commit(stepped(this.state, [], []), tr("Cleared. Undo brings it all back."));
  }

  /** Takes up a game from a file, as one step that can be undone. */
  open(/** @type {string} */ text) {
    const { id, name, sheet } = this.tool;
    const read = readGame(text);
    if (!read) return this.refuse(tr("That file is not a saved game that this tracker can read."));
    if (![id, ...sheet.formerly].includes(read.tool ?? id)) {
      return this.refuse(tr("That game belongs to another tracker, and not to “{name}”.", { name }));
    }
    const { typed, log, pending } = this.#current({ ...read.game, undo: [], redo: [] });
    this.#commit(
      { ...stepped(this.state, typed, log), pending },
      tr("Loaded. Undo brings back the last game."),
    );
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
    this.#commit({ ...this.state, pending: null }, tr("Canceled. None of that step was applied."));
  }

  travel(/** @type {"undo" | "redo"} */ way) {
    const next = traveled(this.state, way);
    const [earlier, later] = way === "undo" ? [next, this.state] : [this.state, next];
    const logged = later.log.length - earlier.log.length;
    const step = logged === 1
      ? later.log.at(-1)
      : !logged && differences(this.tool, new Map(earlier.typed), new Map(later.typed));
    this.#commit(
      next,
      `${way === "undo" ? tr("Undone") : tr("Redone")}${step ? `: ${step}` : ""}`.replace(/[^.†!?]$/, "$&."),
    );
  }

  setAutoRoll(/** @type {boolean} */ autoRoll) {
    this.#commit({ ...this.state, autoRoll });
  }

  /** Takes up what another tab has saved, or what the address now holds. */
  refresh(notice = tr("Updated with changes made in another tab.")) {
    if (!this.store.isStale()) return false;
    this.state = this.#current(this.store.load() ?? FRESH);
    this.notice = this.tool.isTracker ? notice : "";
    this.refused = this.#beforeEdit = null;
    this.onChange();
    return true;
  }

  /** @returns {Game} A stored game, in the terms of today's tool. */
  #current(/** @type {Game} */ game) {
    const { tool } = this;
    const current = (/** @type {Moment} */ moment) => ({ ...moment, typed: reopened(tool, moment.typed) });
    return {
      ...game,
      typed: reopened(tool, game.typed),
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

  /**
   * @param {Game} state
   * @param {string} notice
   * @param {Session["refused"]} refused
   * @returns {boolean} False if another tab got there first.
   */
  #commit(state, notice = "", refused = null) {
    if (this.refresh(tr("Another tab changed this first, so your last step was not applied."))) return false;
    this.state = state;
    this.notice = notice;
    this.refused = refused;
    this.#beforeEdit = null;
    this.store.save(state);
    this.onChange();
    return true;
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

/** @returns {Sheet} A copy in which this input's `max_typed` is its `max`. */
function withTypedLimit(/** @type {Sheet} */ sheet, /** @type {Input} */ spec) {
  const inputs = sheet.inputs.map((input) =>
    input === spec
      ? { ...spec, max: spec.max_typed }
      : { ...input, rows: input.rows && withTypedLimit(input.rows, spec) }
  );
  return { ...sheet, inputs };
}

/** @returns {Press} */
function answered(/** @type {Press} */ press, /** @type {number} */ at, /** @type {Answer} */ answer) {
  return { action: press.action, prefix: press.prefix, answers: press.answers.toSpliced(at, 0, answer) };
}
