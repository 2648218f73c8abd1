/** All that the page does when the table changes, in order. */

import { isolate } from "../site/errors.js";
import { showAddress } from "./address.js";
import { awaitServerBoards } from "./confirming.js";
import { keepFocus } from "./focus.js";
import { showSaving } from "./saved.js";
import { speak } from "./speaking.js";
import { clearWords, showBoard, showFrame } from "./view.js";

/** @import { Step, Table } from "../game/table.js" */
/** @import { Drag } from "./drag.js" */
/** @import { Selection } from "./selection.js" */

/**
 * @param {Table} table
 * @param {{selection: Selection, drag: Drag, follow: Step}} input
 * @returns {Step[]} The steps that come after the table's own. Each page adds its features' here.
 */
export function renderChanges(table, { selection, drag, follow }) {
  const board = showBoard();
  const saving = showSaving(table);
  const later = [showAddress(table)];

  table.render = (change) => {
    const focused = document.activeElement;
    follow(change);
    selection.follow(change);
    drag.follow(change);
    // Before anything speaks about this change.
    clearWords(change);
    showFrame(change);
    saving(change);
    speak(change);
    awaitServerBoards(change);
    // These two can force the browser to restyle, so all other writing comes before them.
    board(change);
    keepFocus(change, focused);
    for (const step of later) isolate(() => step(change));
  };
  return later;
}
