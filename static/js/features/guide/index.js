/** The guide in a game: on with its setting, and on a daily only if the player agrees. */

import { seenInOtherTries } from "../../game/seen.js";
import { isOn, preferences } from "../../site/preferences.js";
import { Consent } from "./consent.js";
import { Guide } from "./guide.js";
import { offerGuide } from "./offer.js";

/** @import { Step, Table } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */

/** A move this shortly before the page began to load was cut off from its answer by a reload. */
const JUST_BEFORE_MS = 3000;

/**
 * @param {Table} table
 * @param {Solver} solver
 * @returns {Step[]}
 */
export function addGuide(table, solver) {
  /** @type {number | null} Counting replays the other tries, so it is done once for each opened. */
  let seen = null;
  const { movedOn, endedAt } = table.record;
  let justMoved = !movedOn && Date.parse(endedAt ?? "") > performance.timeOrigin - JUST_BEFORE_MS;
  const consent = new Consent(table, () => guide.look({ afresh: true }));
  const guide = new Guide(table, solver, {
    isOn: () => isOn("guide") && consent.given,
    known() {
      seen ??= seenInOtherTries(table.device, table.record);
      return { seen };
    },
    // Merely opening a game that was lost earlier must not change it.
    checksOpened: () => justMoved,
  });

  let wasOn = isOn("guide");
  preferences.addEventListener("change", () => {
    if (isOn("guide") === wasOn) return;
    wasOn = !wasOn;
    if (!wasOn) guide.dismiss();
    consent.reset();
    // Of several tabs, only the one in use is to take a move back.
    if (document.hasFocus()) guide.look({ afresh: true });
  });

  guide.open();
  return [
    (change) => {
      if (change.cause === "open") [seen, justMoved] = [null, false];
      if (change.cause === "open" || change.cause === "facts") consent.read();
      guide.follow(change);
      // After the guide has cleared its own words from the line.
      consent.ask();
    },
    offerGuide(table),
  ];
}
