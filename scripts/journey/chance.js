/** Seeded chance, so that every build and every simulation can be repeated. */

/** @typedef {() => number} Chance Each call gives a number from 0 up to 1. */

/**
 * @param {number} seed
 * @returns {Chance}
 */
export function seeded(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let hash = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** @type {<T>(items: readonly T[], chance: Chance) => T} */
export const oneOf = (items, chance) => items[Math.floor(chance() * items.length)];
