// Node has no local storage. This one can be given a quota.
export class LocalStorage {
  items = new Map();
  quota = Number.POSITIVE_INFINITY;

  get length() {
    return this.items.size;
  }
  get size() {
    return [...this.items].flat().join("").length;
  }
  key = (at) => [...this.items.keys()][at];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);

  setItem(key, value) {
    const old = this.items.get(key);
    const growth = old === undefined ? key.length + value.length : value.length - old.length;
    if (growth > 0 && this.size + growth > this.quota) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }

  /** The same storage for one tab, whose writes and removals are reported. */
  seenFrom(report) {
    const reporting =
      (method) =>
      (key, ...value) => {
        this[method](key, ...value);
        report(key);
      };
    const { length, key, getItem } = this;
    return {
      length,
      key,
      getItem,
      setItem: reporting("setItem"),
      removeItem: reporting("removeItem"),
    };
  }
}
