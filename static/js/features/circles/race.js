/** Under the cards of a challenge: the result to beat, and how far the others have got. */

import { records } from "../../site/device.js";
import { element, one } from "../../site/dom.js";
import { Live } from "../../site/live.js";
import { gettext } from "../../words/gettext.js";

/** @import { Step } from "../../game/table.js" */
/** @import { GameRecord } from "../../store/records.js" */
/** @import { Parts } from "../../table/parts.js" */

/** @param {GameRecord} game */
const dealOf = ({ rules, deal }) => `${rules} ${deal}`;

/**
 * The link from a challenge names it. Each game on its deal then remembers it, and passes it on.
 * @param {Parts} parts
 * @returns {Step}
 */
export function addRace({ table, url }) {
  const holder = one("#dock").appendChild(element("div", { hidden: true }));
  /** @type {Map<string, string>} Codes, by deal. Empty for a challenge that is over. */
  const known = new Map();
  const named = url.searchParams.get("challenge") ?? "";
  if (/^\w+$/.test(named)) known.set(url.pathname.split("/").slice(2, 4).join(" "), named);
  let shown = "";
  /** @type {Live | undefined} */
  let live;

  function update() {
    const deal = dealOf(table.record);
    const remembered = () => records.all().find((game) => game.challenge && dealOf(game) === deal);
    const code = known.get(deal) ?? remembered()?.challenge ?? "";
    if (code) known.set(deal, code);
    if (code !== (table.record.challenge ?? "")) table.learn({ challenge: code });
    if (code !== shown) show(code);
  }

  /** @param {string} code */
  function show(code) {
    shown = code;
    live?.stop();
    holder.hidden = !code;
    one("#table").toggleAttribute("data-racing", Boolean(code));
    const href = `/challenge/${code}/`;
    holder.replaceChildren(element("a", { id: "race", href }, gettext("The challenge")));
    if (!code) return;
    live = new Live({ socket: `/ws${href}`, poll: `${href}live/` }, (state) => {
      if (state !== "over") return;
      known.set(dealOf(table.record), "");
      update();
    });
  }

  update();
  return ({ cause }) => cause === "open" && queueMicrotask(update);
}
