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

  /** False while anything is held in memory only, and would be lost with the page. */
  get durable() {
    return this.#refused.size === 0;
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
    this.#refused.set(key, value);
    this.#store(key, value);
  }

  /** Offer again whatever was refused, as there may be room by now. */
  retry() {
    for (const [key, value] of this.#refused) this.#store(key, value);
  }

  /**
   * Whether the last write to a key will outlast the page.
   * @param {string} key
   */
  holds(key) {
    return !this.#refused.has(key);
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
   * @param {string} key
   * @param {string} value
   */
  #store(key, value) {
    this.#try((store) => {
      store.setItem(PREFIX + key, value);
      this.#refused.delete(key);
    });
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
