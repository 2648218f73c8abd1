/** The player's stars, by chamber. They only ever rise, as in `games/journey/stars.py`. */

import { KEYS } from "./keys.js";

/** @import { SafeStorage } from "./storage.js" */
/** @typedef {Record<string, number>} Stars */

export const MOST_STARS = 3;

/** @type {(storage: SafeStorage) => {won: Stars, saved: Stars}} The server has those `saved`. */
export const keptStars = (storage) => ({ won: {}, saved: {}, ...storage.read(KEYS.stars) });

/** @param {Stars} stars */
export const totalOf = (stars) => Object.values(stars).reduce((sum, each) => sum + each, 0);

/** @type {(stars: Stars, others: Stars) => Stars} Those that are better than the others. */
const betterThan = (stars, others) =>
  Object.fromEntries(Object.entries(stars).filter(([id, count]) => count > (others[id] ?? 0)));

/** @type {(stars: Stars, others: Stars) => Stars} */
export const bestOf = (stars, others) => ({ ...stars, ...betterThan(others, stars) });

/** @param {SafeStorage} storage */
export function unsentStars(storage) {
  const { won, saved } = keptStars(storage);
  return betterThan(won, saved);
}

/**
 * @param {SafeStorage} storage
 * @param {Stars} stars
 */
export function keepStars(storage, stars) {
  const { won, saved } = keptStars(storage);
  storage.write(KEYS.stars, { won: bestOf(won, stars), saved });
}

/**
 * Any that the server has lost are unsent again.
 * @param {SafeStorage} storage
 * @param {Stars} saved All that it has.
 */
export function takeInStars(storage, saved) {
  storage.write(KEYS.stars, { won: bestOf(keptStars(storage).won, saved), saved });
}
