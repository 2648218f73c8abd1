/** Offers the guide once, with the first fresh game after a loss. */

import { isOn, setPreferences } from "../../site/preferences.js";
import { KEYS } from "../../store/keys.js";
import { say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";

/** @import { Step, Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @returns {Step}
 */
export function offerGuide(table) {
  const { storage, records } = table.device;
  const accept = {
    id: "guide-offer",
    label: gettext("Turn it on"),
    run() {
      setPreferences({ guide: "on" });
      say(gettext("The guide is on. You can turn it off in Settings."));
    },
  };

  function consider() {
    const { record } = table;
    // A daily and a retry each have something else to say.
    if (record.log || record.daily || record.parent) return;
    if (storage.read(KEYS.guideOffer)) return;
    if (!records.all().some(({ status, givenUpAt }) => status === "stuck" || givenUpAt)) return;
    storage.write(KEYS.guideOffer, "made");
    if (isOn("guide")) return;
    const words = gettext("Would you like a guide? It takes back any move that would lose.");
    say(words, { offers: [accept] });
  }

  // After whatever opened the game has had its say.
  return ({ cause }) => cause === "open" && queueMicrotask(consider);
}
