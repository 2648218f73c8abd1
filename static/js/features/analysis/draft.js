/** The board on the solver's pad and the changes that can be undone, kept in local storage. */

import { KEYS } from "../../store/keys.js";
import { blank, question } from "./entry.js";

/** @import { Layout } from "../../engine/layouts.js" */
/** @import { SafeStorage } from "../../store/storage.js" */
/** @import { Entry } from "./entry.js" */

const MOST_KEPT = 120;

/** It reads the storage each time, so that a page brought back by Back has no stale copy. */
export class Draft {
  #storage;

  /**
   * @param {SafeStorage} storage
   * @param {Layout} layout It may be changed. Each size of layout has a board of its own.
   */
  constructor(storage, layout) {
    this.#storage = storage;
    this.layout = layout;
  }

  /** @param {boolean} fitting Whether to give those of this layout's size, or the others. */
  #stored(fitting) {
    /** @type {Entry[]} */
    const entries = this.#storage.read(KEYS.entries)?.entries ?? [];
    return entries.filter(({ pyramid }) => (pyramid.length === this.layout.size) === fitting);
  }

  /** @returns {Entry[]} The latest last. */
  get #entries() {
    const entries = this.#stored(true);
    return entries.length ? entries : [blank(this.layout.size)];
  }

  set #entries(entries) {
    const others = this.#stored(false);
    this.#storage.write(KEYS.entries, { entries: [...others, ...entries.slice(-MOST_KEPT)] });
  }

  /** @returns {Entry} */
  get entry() {
    const [entry] = this.#entries.slice(-1);
    // A board from the server, or from an earlier release, does not say what to ask first.
    return { ...entry, cursor: entry.cursor ?? question(entry) };
  }

  get canUndo() {
    return this.#entries.length > 1;
  }

  /** @param {Entry} entry */
  change(entry) {
    this.#entries = [...this.#entries, entry];
  }

  /** @param {Entry["cursor"]} cursor Moving it is not a change to undo. */
  moveTo(cursor) {
    this.#entries = [...this.#entries.slice(0, -1), { ...this.entry, cursor }];
  }

  undo() {
    if (this.canUndo) this.#entries = this.#entries.slice(0, -1);
  }
}
