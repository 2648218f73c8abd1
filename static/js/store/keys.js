/**
 * Every key that the site keeps in local storage. docs/formats.md says which are public.
 *
 * To change what a JSON key holds, add an upgrade to its list, which raises its version. Older
 * values are then upgraded as they are read, so a game that an older release left unsent is still
 * sent. A text has nowhere to state a version, so its format is fixed: another needs a new key.
 * `pages/early.js` runs before any module, so it reads `settings` and `table` for itself.
 */

import { isHelped } from "../engine/history.js";

/**
 * @typedef {object} Key
 * @property {string} name One that ends in a colon is followed by a game's id or a rule set.
 * @property {"json" | "text"} format
 * @property {number} version A value that states none is version 1.
 * @property {Upgrade[]} upgrades The first makes a version 2 of a version 1.
 * @property {boolean} survivesErasure
 */

/** @typedef {(value: any, read: (key: Key) => any) => any} Upgrade */

export const PREFIX = "kingtut:";

/**
 * Version 1 marked a game as soon as it was left, and kept the mark if the player came back. The
 * server has recounted the games that it had. Of the rest, the one on the table is not given up.
 * @type {Upgrade}
 */
function withTimes(game, read) {
  const left = Boolean(game.movedOn && game.unsent) && game.status !== "won";
  const movedOn = left && read(KEYS.table)?.id !== game.id;
  return {
    ...game,
    movedOn,
    givenUpAt: movedOn ? game.endedAt : null,
    endedOn: null,
    helpedAt: null,
    replaces: null,
    paused: false,
    random: false,
  };
}

/**
 * Version 2 worked out from the times whether a game was helped, and set only dailies apart.
 * @type {Upgrade}
 */
function withMarks(game) {
  const helpCameFirst = Date.parse(game.helpedAt) < Date.parse(game.endedAt);
  const helped = helpCameFirst || isHelped(String(game.log).split(" "));
  return { ...game, helped, beside: Boolean(game.daily), wanted: null };
}

/**
 * Version 1 had one daily for each date.
 * @type {Upgrade}
 */
function byKind(dailies) {
  const rules = "king-tut";
  const days = Object.entries(dailies).map(([date, deal]) => [
    date,
    { [rules]: { ...deal, rules } },
  ]);
  return { days: Object.fromEntries(days) };
}

/**
 * Version 1 had only the puzzle last on the table.
 * @type {Upgrade}
 */
const asList = ({ code, tried }) => ({ tries: [{ code, tried, flawed: /undo|hint/.test(tried) }] });

/**
 * Version 1 had one run of places, and never asked where the waste ended. Now it is asked.
 * @type {Upgrade}
 */
const inPiles = ({ entries }) => ({
  entries: entries.map((/** @type {any} */ { places, waste, pass }) => {
    const talon = places.slice(28).replace(/-|\.+$/g, "");
    return {
      pyramid: places.slice(0, 28),
      stock: talon.slice(waste),
      waste: talon.slice(0, waste),
      ended: [],
      pass: pass > 1 ? pass : 0,
      cursor: null,
    };
  }),
});

/** @type {(name: string, options?: {upgrades?: Upgrade[], survivesErasure?: boolean}) => Key} */
const json = (name, { upgrades = [], survivesErasure = false } = {}) => ({
  name,
  format: "json",
  version: upgrades.length + 1,
  upgrades,
  survivesErasure,
});

/** @type {(name: string, options?: {survivesErasure?: boolean}) => Key} */
const text = (name, options) => ({ ...json(name, options), format: "text" });

export const KEYS = {
  /** A `GameRecord`. */
  game: json("game:", { upgrades: [withTimes, withMarks] }),
  /** The id, clock and pause of the game on the table, and its log's length at that time. */
  table: json("table"),
  /** The copy of the player's key, and the tag by which a page names it. */
  player: json("player"),
  /** Set once Apple's installed app has a player's key that Safari does not share. */
  ownKey: text("own-key", { survivesErasure: true }),
  /** The copy of the settings cookie, with its revision. */
  settings: text("settings", { survivesErasure: true }),
  /** The proven deals that the player has had under a rule set, the longest ago first. */
  dealt: text("dealt:"),
  /** The deals that the player has had help with. */
  helped: text("helped:"),
  /** The deals of today and the next `days`, by date and kind. They are the same for everyone. */
  dailies: json("dailies", { upgrades: [byKind], survivesErasure: true }),
  /** The statistics last seen, for reading offline. */
  figures: json("figures"),
  /** The level, streak and bests that the server last counted. */
  progress: json("progress"),
  /** The daily streak that the server last counted: its `days`, and the date that it runs `through`. */
  streak: json("streak"),
  /** What the server last told of the tries at the dailies of one `date`, and of that month's `daysWon`. */
  day: json("day"),
  /** The results of puzzles, which of them are unsent, and the server's list of losses. */
  puzzles: json("puzzles"),
  /** What has been played in each puzzle that was left, the latest last. */
  puzzleTry: json("puzzle-try", { upgrades: [asList] }),
  /** The stars `won` in each chamber of the journey, and those that the server has `saved`. */
  stars: json("stars"),
  /** The moves made and the ankhs lost in each chamber that was left unfinished. */
  chamberTries: json("chamber-tries"),
  /** What the search found in each of the latest losses. */
  mistakes: json("mistakes"),
  /** The board being entered on the solver's pad, after those that Undo goes back to. */
  entries: json("entries", { upgrades: [inPiles] }),
  /** Set once the guide has been offered. */
  guideOffer: text("guide-offer"),
  /** Whether the guide is `wanted` on the last daily that it asked about under each rule set, and its `deal`. */
  guideOnDaily: json("guide-on-daily", { upgrades: [(answer) => ({ "king-tut": answer })] }),
  /** Set once a recovery link has been offered, or the player is known to have one. */
  recoveryOffer: text("recovery-offer"),
  /** Set while the browser has not answered the request for persistent storage. */
  persistenceAsked: text("persistence-asked", { survivesErasure: true }),
  /** Set once the player has told an empty app that they have no games to bring. */
  saidNew: text("said-new"),
  /** What was unsent when word of an erasure came, until the player says whether to keep it. */
  held: json("held"),
  /** Changes with each erasure, which tells an open table not to write its game back. */
  erasure: text("erasure"),
};

/**
 * @param {string} name As local storage has it, such as `kingtut:dealt:pyramid`.
 * @returns {Key | undefined}
 */
export const keyNamed = (name) =>
  Object.values(KEYS).find((key) =>
    key.name.endsWith(":") ? name.startsWith(PREFIX + key.name) : name === PREFIX + key.name,
  );

/**
 * @param {Key} key
 * @param {any} stored
 * @param {(key: Key) => any} read Reads another key.
 * @returns {any} The value in today's version, or null where a later release wrote it.
 */
export function upgraded(key, stored, read) {
  const version = stored.version ?? 1;
  if (version === key.version) return stored;
  if (!(version >= 1 && version < key.version)) return null;
  let value = stored;
  for (const upgrade of key.upgrades.slice(version - 1)) value = upgrade(value, read);
  return { ...value, version: key.version };
}
