/** What stands around a chamber's cards: its name, its lens, and the words that it begins with. */

import { every, one, setText } from "../../site/dom.js";
import { lens } from "../../solver/lens.js";
import { pointAt } from "../../table/pointing.js";
import { announce, rest, say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";
import { chamberName, chamberTitle } from "../../words/journey.js";
import { hasLens, paintLens } from "../help/lens.js";
import { showTalon } from "../puzzles/talon.js";
import { moveToOutline } from "./lesson.js";
import { addressOf, tombOf } from "./progress.js";

/** @import { Chamber } from "../../game/route.js" */
/** @import { Change } from "../../game/table.js" */
/** @import { Exercise } from "../puzzles/exercise.js" */

/** @param {Chamber} chamber */
const titleOf = (chamber) => chamberTitle(tombOf(chamber).name, chamber.number);

/** @param {Chamber} chamber */
export function nameChamber(chamber) {
  const { name, chambers } = tombOf(chamber);
  const [rows, lensLines, passes] = chamber.room;
  Object.assign(one("#table").dataset, { rows, lensLines, passes });
  setText(one("#tomb-name"), name);
  setText(one("#chamber-name"), chamberName(chamber.number, chambers.length));
  for (const idea of every("#idea [data-tomb]")) {
    idea.hidden = Number(idea.dataset.tomb) !== chamber.tomb;
  }
  for (const link of every("[data-to-map]")) {
    link.setAttribute("href", `/journey/#tomb-${chamber.tomb}`);
  }
  document.title = gettext("%(title)s · King Tut solitaire", { title: titleOf(chamber) });
  history.replaceState(null, "", addressOf(chamber));
}

/**
 * A whole deal has a lens only for threes, with the cards seen in this try. The lesson has none.
 * @param {Chamber} chamber
 * @param {Change} change
 */
export function showLens({ tomb, showsEveryCard }, change) {
  const { history: game } = change.table;
  const wanted = showsEveryCard || (tomb > 1 && hasLens(game.rules));
  one("#table").toggleAttribute("data-no-lens", !wanted);
  one("#lens").hidden = !wanted;
  if (showsEveryCard) return showTalon(change);
  if (!wanted) return;
  one("#lens").removeAttribute("data-singles");
  paintLens(lens(game, 0));
}

/**
 * The lesson's words stay throughout. Any other chamber's go with the first move.
 * @param {Chamber} chamber
 * @param {Exercise} exercise
 * @param {Change} change
 */
export function coach(chamber, { moves, tried }, { table: { position }, cause }) {
  const { task, outlines } = chamber;
  const inLesson = outlines !== null;
  const speaks = inLesson ? !position.won : !tried.length && !chamber.isLast;
  const idea = { id: "to-idea", label: gettext("The idea"), run: () => one(".corner a").click() };
  const offers = chamber.tomb > 1 ? [idea] : [];
  // A catch has the line from here on, and clears it when it ends.
  if (speaks) rest(task, offers);
  else if (!one(".stage").hasAttribute("data-catch")) rest("");
  if (speaks && cause === "open") announce(`${titleOf(chamber)}. ${task}`);
  // A whole deal leaves no room for words, so any tap on a card clears these.
  if (chamber.isLast && cause === "open" && !tried.length) say(task, { offers, stays: true });
  if (inLesson) pointAt(moveToOutline(outlines, position, moves));
}

export function sayClosed() {
  const words = gettext("This chamber is not open yet.");
  rest(words, [{ label: gettext("Back to the map"), run: () => location.assign("/journey/") }]);
  announce(words);
}
