/** Offers the stock lens, once, at the dead end of the first loss that it would have prevented. */

import { element, one } from "../../site/dom.js";
import { isOn, preferences, setPreferences } from "../../site/preferences.js";
import { KEYS } from "../../store/keys.js";
import { say } from "../../table/say.js";
import { sentence, theCard } from "../../words/cards.js";
import { gettext } from "../../words/gettext.js";
import { hasLens } from "./lens.js";

/** @import { Dealer } from "../../game/dealer.js" */
/** @import { Step, Table } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */

/**
 * Taking it up is help. Merely making it is not, so a daily is left out: it would tell a secret.
 * @param {Table} table
 * @param {Dealer} dealer
 * @param {Solver} solver
 * @returns {Step}
 */
export function offerLens(table, dealer, solver) {
  const { storage } = table.device;
  const offer = element(
    "button",
    { id: "lens-offer", type: "button", className: "button if-stuck", hidden: true },
    gettext("Retry with lens"),
  );
  one("#outcome > .choices").prepend(offer);

  /** @param {{ at: number, taken: string, buried: string }} loss */
  function retry({ at, taken, buried }) {
    const { record, history, elapsedMs } = table;
    table.noteHelp();
    setPreferences({ lens: "on" });
    table.open(dealer.retry({ ...record, elapsedMs }, history.moves.slice(0, at)));
    const message = gettext(
      "Taking %(taken)s lost here. The lens puts no ring on %(buried)s, which you need.",
    );
    say(sentence(message, { taken: theCard(taken), buried: theCard(buried) }), { stays: true });
  }

  async function consider() {
    const { record, history, position } = table;
    solver.withdraw("preventable");
    offer.hidden = true;
    if (position.status !== "stuck") return;
    const first = (storage.read(KEYS.lensOffer) ?? record.id) === record.id;
    if (!first || !hasLens(position.rules) || record.daily || isOn("lens")) return;
    const loss = await solver.ask("preventable", history).catch(() => null);
    if (!loss) return;
    storage.write(KEYS.lensOffer, record.id);
    offer.onclick = () => retry(loss);
    offer.hidden = false;
  }
  preferences.addEventListener("change", consider);
  consider();
  return ({ moved }) => moved && consider();
}
