/** What a daily adds to the table: the way to its rankings, and a word on what counts. */

import { element, one } from "../../site/dom.js";
import { gettext } from "../../words/gettext.js";
import { fetchComingDailies, onNewDay, reportOffset } from "./days.js";
import { greet, rankingsOf } from "./greeting.js";
import { offerDailies } from "./offer.js";

/** @import { Parts } from "../../table/parts.js" */
/** @import { Step } from "../../game/table.js" */

/**
 * @param {Parts} parts
 * @returns {Step}
 */
export function addDaily(parts) {
  const { table, url } = parts;
  reportOffset();
  fetchComingDailies();
  addEventListener("online", fetchComingDailies);
  onNewDay(() => {
    reportOffset();
    fetchComingDailies();
    greet(parts, { newDay: true });
  });
  if (!url.searchParams.has("review")) greet(parts);

  const link = element("a", { id: "daily-link" }, gettext("Rankings"));
  one("#corner-extras").append(link);
  const aimLink = () => link.setAttribute("href", rankingsOf(table.record));
  aimLink();
  const offer = offerDailies(table);
  return (change) => {
    // Whatever opened the game has its say first, so that a warning is the last word.
    if (change.cause === "open") queueMicrotask(() => greet(parts));
    if (change.cause !== "act") aimLink();
    offer(change);
  };
}
