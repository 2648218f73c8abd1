/** Where the aces still are, when they are the goal. `Table.aces` has the server's first view. */

import { every, one } from "../site/dom.js";
import { bareCard } from "../words/cards.js";
import { chip, span } from "./chips.js";

/** @import { Position } from "../engine/position.js" */

/** @param {Position} position */
export function showAces(position) {
  if (position.rules.goal !== "aces") return;
  for (const line of every("#aces p")) {
    const pile = /** @type {"pyramid" | "stock" | "waste"} */ (line.dataset.holds);
    const aces = position.goalLeft.filter((ace) => position[pile].includes(ace));
    const list = one("span", line);
    if (list.textContent === aces.map((ace) => bareCard(ace).name).join("")) continue;
    list.replaceChildren(...aces.flatMap((ace) => [chip(ace), span("unseen", bareCard(ace).name)]));
    line.hidden = !aces.length;
  }
}
