/** Local storage that never throws. What it refuses to hold is kept in memory instead. */

const PREFIX = "kingtut:";

export class SafeStorage {
  #backend;
  /** @type {Map<string, string>} */
  #refused = new Map();

  /** @param {() => Storage} backend A function, as even naming `localStorage` can throw. */
  constructor(backend) {
    this.#backend = backend;
  }

  /** @param {string} key */
  read(key) {
    return this.#refused.get(key) ?? this.#try((store) => store.getItem(PREFIX + key)) ?? null;
  }

  /**
   * @param {string} key
   * @returns {any} Null where the value is absent or damaged.
   */
  readJson(key) {
    try {
      return JSON.parse(this.read(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  write(key, value) {
    try {
      this.#backend().setItem(PREFIX + key, value);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  writeJson(key, value) {
    this.write(key, JSON.stringify(value));
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    this.#try((store) => store.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  keys(start) {
    const all = this.#try((store) =>
      Array.from({ length: store.length }, (_, at) => store.key(at)),
    );
    const ours = (all ?? []).flatMap((key) =>
      key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
    return [...new Set([...ours, ...this.#refused.keys()])].filter((key) => key.startsWith(start));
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

export const storage = new SafeStorage(() => localStorage);
