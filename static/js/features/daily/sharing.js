/** Sharing the game on the table. A dead end has no room for a report, so it opens a dialog. */

import { dialogTitled } from "../../site/dialog.js";
import { element, one } from "../../site/dom.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { inWords } from "../../words/sharing.js";
import { drawing, share } from "./share.js";
import { streakHere, triesHere } from "./tries.js";

/** @import { Table } from "../../game/table.js" */
/** @import { Result } from "../../words/sharing.js" */

/**
 * The best win that this browser has of the table's daily, or else the game on the table.
 * @param {Table} table
 * @returns {Result}
 */
export function resultOn({ record, history, position }) {
  const date = record.daily ?? "";
  const { best } = triesHere(date);
  const result = best
    ? { ...best, cleared: position.rules.goalSize }
    : { moves: history.moves.length, cleared: position.cleared, helped: record.helped };
  return { ...result, date, par: record.par, streak: streakHere() };
}

/** @param {Table} table */
export function shareDeadEnds(table) {
  const opener = button(pgettext("pass a result on", "Share"), () => showDialog(resultOn(table)));
  opener.classList.add("if-stuck", "if-daily");
  one("#challenge").before(opener);
  one("#challenge").toggleAttribute("data-in-dialog", true);
}

/** @param {Result} result */
function showDialog(result) {
  const title = gettext("Your result");
  const report = element("div", { className: "shared" });
  report.setAttribute("role", "status");
  const send = button(pgettext("pass a result on", "Share"), () => share(result, report));
  send.classList.add("primary");
  const challenge = button(gettext("Challenge a friend"), () => {
    dialog.close();
    one("#challenge").click();
  });
  const picture = drawing(result);
  picture.setAttribute("aria-hidden", "true");
  const dialog = dialogTitled(title);
  dialog.id = "sharing";
  const choices = element("div", { className: "choices" }, send, challenge);
  dialog.append(picture, element("p", {}, inWords(result)), choices, report);
  dialog.showModal();
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const button = (label, onclick) =>
  element("button", { type: "button", className: "button", onclick }, label);
