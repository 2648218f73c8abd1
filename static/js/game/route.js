/** Where a player's stars let them go. The twin of `games/journey/route.py`. */

/** @import { Stars } from "../store/stars.js" */

/**
 * @typedef {object} Content
 * @property {string} code Its position, as a puzzle's id.
 * @property {string} task
 * @property {boolean} showsEveryCard
 * @property {[rows: number, lensLines: number, passes: number]} room
 * @property {string | null} outlines In the lesson alone, the kind of move that it points out, if any.
 */
/** @typedef {{name: string, chambers: Content[]}} Tomb As `games/journey/tasks.py` gives it. */
/** @typedef {Content & {id: string, tomb: number, number: number, isLast: boolean}} Chamber */

/** How many chambers are open beyond the furthest that has been cleared. */
const AHEAD = 2;

/**
 * @param {Tomb[]} tombs
 * @returns {Chamber[]} In the order of the journey.
 */
export const chambersOf = (tombs) =>
  tombs.flatMap(({ chambers }, before) =>
    chambers.map((content, at) => {
      const [tomb, number] = [before + 1, at + 1];
      return {
        ...content,
        id: `${tomb}-${number}`,
        tomb,
        number,
        isLast: number === chambers.length,
      };
    }),
  );

export class Route {
  #order;
  #stars;
  #reached;

  /**
   * @param {Chamber[]} order
   * @param {Stars} stars
   */
  constructor(order, stars) {
    this.#order = order;
    this.#stars = stars;
    this.#reached = Math.max(...order.map(({ id }, at) => (stars[id] ? at + 1 : 0)));
  }

  /** Where to go on. Nowhere once every chamber is cleared. */
  get current() {
    return this.#uncleared(this.#reached).at(0);
  }

  /** @param {Chamber} chamber */
  starsIn({ id }) {
    return this.#stars[id] ?? 0;
  }

  /** @param {Chamber} chamber */
  isOpen(chamber) {
    return chamber.isLast || this.#order.indexOf(chamber) < this.#reached + AHEAD;
  }

  /** @param {Chamber} chamber Where Next leads from it. */
  after(chamber) {
    return this.#uncleared(this.#order.indexOf(chamber)).find((each) => each !== chamber);
  }

  /** @param {number} tomb How many of its chambers are still to be cleared. */
  leftIn(tomb) {
    return this.#order.filter((each) => each.tomb === tomb && !this.starsIn(each)).length;
  }

  /** @param {number} start Those near at hand, from there on and then round from the beginning. */
  #uncleared(start) {
    const near = this.#order.slice(0, this.#reached + AHEAD);
    return [...near.slice(start), ...near.slice(0, start)].filter((each) => !this.starsIn(each));
  }
}
