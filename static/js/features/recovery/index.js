/** The table's part in never losing a history. */

import { ask, isKnown } from "../../site/asking.js";
import { isAppleApp } from "../../site/identity.js";
import { KEYS } from "../../store/keys.js";
import { say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";
import { streakHere } from "../daily/tries.js";
import { offerRecovery } from "./offer.js";
import { askToPersist } from "./persistence.js";

/** @import { Step, Table } from "../../game/table.js" */

const STREAK_WORTH_KEEPING = 3;

/**
 * @param {Table} table
 * @returns {Step}
 */
export function addRecovery(table) {
  if (isAppleApp() || matchMedia("(display-mode: standalone)").matches) {
    askToPersist();
    offerToBringGames(table);
  }
  const hasStreak = () => Boolean(table.record.daily) && streakHere() >= STREAK_WORTH_KEEPING;
  return offerRecovery(table, hasStreak);
}

/**
 * Before iOS 17.2, an installed app gets none of Safari's cookies, and so starts as a new player.
 * @param {Table} table
 */
async function offerToBringGames({ device }) {
  if (device.hasPlayed || device.storage.read(KEYS.saidNew)) return;
  const playedElsewhere = (await isKnown()) && (await ask("/player/keeping/"))?.played !== false;
  if (playedElsewhere || device.hasPlayed) return;
  const bring = { label: gettext("Bring my games"), run: () => location.assign("/stats/link/") };
  const decline = {
    label: gettext("I am new"),
    run: () => device.storage.write(KEYS.saidNew, "1"),
  };
  say(gettext("Have you played before, in a browser?"), { offers: [bring, decline] });
}
