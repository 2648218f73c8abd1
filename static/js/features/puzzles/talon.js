/** Every card of the waste and the stock, in the lens. `L` reads them out. */

import { one, setText } from "../../site/dom.js";
import { lens } from "../../solver/lens.js";
import { illustrate } from "../../table/chips.js";
import { announce } from "../../table/say.js";
import { sentence, theCard } from "../../words/cards.js";
import { gettext } from "../../words/gettext.js";
import { spoken } from "../../words/lens.js";
import { spokenTalon } from "../../words/puzzles.js";
import { hasLens, onLensKey, paintLens } from "../help/lens.js";

/** @import { Change } from "../../game/table.js" */

/** @param {Change} change */
export function showTalon({ table }) {
  const { history, position } = table;
  const pass = lens(history, position.rules.layout.stockSize);
  const inThrees = hasLens(position.rules);
  one("#lens").toggleAttribute("data-singles", !inThrees);
  paintLens(pass);
  setText(one("#lens-text"), [spokenTalon(position), inThrees ? spoken(pass) : ""].join(" "));
  setText(
    one("#lens-caption"),
    inThrees
      ? gettext("Bright cards come up on the next pass.")
      : gettext("Underlined: drawn. The others are to come."),
  );
  // In mid-pass, the threes that are left can differ from those of the next.
  const card = position.stock.slice(0, position.rules.draw).at(-1);
  if (card && !pass.takeable) {
    const words = sentence(gettext("The next draw brings up %(card)s."), { card: theCard(card) });
    illustrate(one("#lens-if-taken"), words);
  }
}

export const readTalonOnKey = () =>
  onLensKey(() => one("#lens").hidden || announce(one("#lens-text").textContent ?? ""));
