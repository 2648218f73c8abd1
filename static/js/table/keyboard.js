/** A whole game without a pointer. `templates/games/keys.html` lists the keys for players. */

import { cardValue, KING, RANKS } from "../engine/cards.js";
import { removing } from "../engine/moves.js";
import { freeCards, stockState, wasteFan } from "../game/speech.js";
import { around, one } from "../site/dom.js";
import { isOn } from "../site/preferences.js";
import { rankName } from "../words/cards.js";
import { gettext } from "../words/gettext.js";
import { stops } from "./focus.js";
import { say } from "./say.js";
import { shortcutOf } from "./shortcuts.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Words } from "../words/cards.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Table } from "../game/table.js" */

/** @type {Record<string, string>} */
const COMMANDS = { D: "stock", U: "undo", R: "redo", H: "hint", P: "pause" };
/** @type {Record<string, (position: Position) => Words>} */
const READINGS = { F: freeCards, W: wasteFan, S: stockState };
/** @type {Record<string, string>} */
const OTHER_RANK_KEYS = { 1: "A", 0: "T" };

/**
 * @param {Table} table
 * @param {Selection} selection
 * @param {(command: string) => void} run
 */
export function listenForKeys(table, selection, run) {
  /** @param {KeyboardEvent} event */
  function meaning(event) {
    const { ctrlKey, metaKey, shiftKey, altKey } = event;
    const key = shortcutOf(event);
    if (altKey) return null;
    if (ctrlKey || metaKey) {
      if (key === "Z") return () => run(shiftKey ? "redo" : "undo");
      return key === "Y" ? () => run("redo") : null;
    }
    if (key.startsWith("Arrow")) return table.live ? () => step(key) : null;
    if (key === "Escape") return selection.card ? () => selection.set(null) : null;
    return key.length === 1 && isOn("keys") ? singleKey(key) : null;
  }

  /** @param {string} letter */
  function singleKey(letter) {
    if (letter === "?") return () => one("[data-opens=keys]").click();
    if (COMMANDS[letter]) return () => run(COMMANDS[letter]);
    if (!table.live) return null;
    if (READINGS[letter]) return () => say(READINGS[letter](table.position));
    const value = RANKS.indexOf(OTHER_RANK_KEYS[letter] ?? letter) + 1;
    return value ? () => pickByRank(table, selection, value) : null;
  }

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || around(event, "dialog, input, select, #more[open]")) return;
    const action = meaning(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * Left and right go round everything at hand. Up and down cross to the piles or the columns.
 * @param {string} key
 */
function step(key) {
  const { upper, lower } = stops();
  const all = [...upper, ...lower];
  const at = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (at < 0) all[0].focus();
  else if (key === "ArrowLeft") all.at(at - 1)?.focus();
  else if (key === "ArrowRight") all[(at + 1) % all.length].focus();
  else (at < upper.length ? lower[0] : all[0])?.focus();
}

/**
 * @param {Table} table
 * @param {Selection} selection
 * @param {number} value
 */
function pickByRank(table, selection, value) {
  const held = selection.card;
  const ofRank = Object.values(stops())
    .flat()
    .flatMap(({ dataset: { card } }) => (card && cardValue(card) === value ? card : []));
  const partners = ofRank.filter((card) => held && !table.position.refusal(removing(held, card)));
  const choices = partners.length ? partners : ofRank;
  if (!choices.length) {
    // Translators: the rank is such as "queen" or "9".
    return say(gettext("No %(rank)s is at hand", { rank: rankName(value) }));
  }
  const focused = document.activeElement?.getAttribute("data-card") ?? "";
  const after = partners.length ? focused : (held ?? "");
  const card = choices[(choices.indexOf(after) + 1) % choices.length];
  one(`#card-${card}`).focus();
  // Which partner to take is the whole game, so a key never decides it.
  if (partners.length > 1) {
    return say(gettext("Press Enter to take this one, or the key again for another"));
  }
  if (!partners.length && value !== KING && card !== held) selection.set(null);
  // The key may be on its way to the next card of that rank.
  selection.tap(card, { oneTap: false });
}
