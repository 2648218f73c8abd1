/** Local storage that never throws. What it refuses to hold is kept in memory instead. */

import { keyNamed, PREFIX, upgraded } from "./keys.js";

/** @import { Key } from "./keys.js" */

/** Each method takes one of `KEYS` and, for a key that has many values, `which` of them. */
export class SafeStorage {
  #backend;
  /** @type {Map<string, string>} */
  #refused = new Map();

  /** @param {() => Storage} backend A function, as even naming `localStorage` can throw. */
  constructor(backend) {
    this.#backend = backend;
  }

  /** False while anything is held in memory only, and would be lost with the page. */
  get durable() {
    return this.#refused.size === 0;
  }

  /**
   * @param {Key} key
   * @returns {any} Null where the value is absent, damaged, or from a later release.
   */
  read(key, which = "") {
    const stored = this.#stored(key, nameOf(key, which));
    return stored === null ? null : upgraded(key, stored, (other) => this.read(other));
  }

  /**
   * @param {Key} key
   * @param {any} value
   */
  write(key, value, which = "") {
    const versioned = key.version > 1 ? { ...value, version: key.version } : value;
    const text = key.format === "json" ? JSON.stringify(versioned) : value;
    this.#refused.set(nameOf(key, which), text);
    this.#store(nameOf(key, which), text);
  }

  /** @param {Key} key */
  remove(key, which = "") {
    this.#remove(nameOf(key, which));
  }

  /**
   * Whether the last write will outlast the page.
   * @param {Key} key
   */
  holds(key, which = "") {
    return !this.#refused.has(nameOf(key, which));
  }

  /**
   * Every `which` that a key has a value for.
   * @param {Key} key
   */
  list(key) {
    const start = nameOf(key, "");
    return this.#names()
      .filter((name) => name.startsWith(start))
      .map((name) => name.slice(start.length));
  }

  /** Offer again whatever was refused, as there may be room by now. */
  retry() {
    for (const [name, text] of this.#refused) this.#store(name, text);
  }

  /** Remove all that does not survive an erasure, damaged values and unknown keys included. */
  erase() {
    for (const name of this.#names()) {
      if (!keyNamed(name)?.survivesErasure) this.#remove(name);
    }
  }

  #names() {
    const stored = this.#try((store) =>
      Array.from({ length: store.length }, (_, at) => store.key(at) ?? ""),
    );
    const names = new Set([...(stored ?? []), ...this.#refused.keys()]);
    return [...names].filter((name) => name.startsWith(PREFIX));
  }

  /**
   * @param {Key} key
   * @param {string} name
   */
  #stored(key, name) {
    const text = this.#refused.get(name) ?? this.#try((store) => store.getItem(name));
    if (text === null || key.format === "text") return text;
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #store(name, text) {
    this.#try((store) => {
      store.setItem(name, text);
      this.#refused.delete(name);
    });
  }

  /** @param {string} name */
  #remove(name) {
    this.#refused.delete(name);
    this.#try((store) => store.removeItem(name));
  }

  /**
   * @template T
   * @param {(store: Storage) => T} use
   */
  #try(use) {
    try {
      return use(this.#backend());
    } catch {
      return null;
    }
  }
}

/** @type {(key: Key, which: string) => string} */
const nameOf = (key, which) => PREFIX + key.name + which;
