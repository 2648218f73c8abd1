/** The stock lens on the table: its toggle, its key, and a little pile for each draw of the next pass. */

import { seenInOtherTries } from "../../game/seen.js";
import { around, one, setText } from "../../site/dom.js";
import { isOn, preferences, setPreferences } from "../../site/preferences.js";
import { lens } from "../../solver/lens.js";
import { chip, illustrate, span } from "../../table/chips.js";
import { announce } from "../../table/say.js";
import { shortcutOf } from "../../table/shortcuts.js";
import { caption, captionIfTaken, spoken } from "../../words/lens.js";

/** @import { Rules } from "../../engine/rules.js" */
/** @import { NextPass, Place } from "../../solver/lens.js" */
/** @import { Step, Table } from "../../game/table.js" */

/** @param {Rules} rules */
export const hasLens = (rules) => rules.draw === 3;

/**
 * @param {Table} table
 * @returns {Step}
 */
export function showLens(table) {
  const panel = one("#lens");
  const toggle = one("#lens-toggle");
  /** @type {number | null} Counting replays the other tries, so it is done once for each opened. */
  let seenElsewhere = null;

  function refresh() {
    const offered = hasLens(table.history.rules);
    one("#table").toggleAttribute("data-has-lens", offered);
    toggle.toggleAttribute("hidden", !offered || !table.live);
    toggle.setAttribute("aria-pressed", String(isOn("lens")));
    panel.toggleAttribute("hidden", !offered || !table.live || !isOn("lens"));
    if (panel.hidden) return;
    seenElsewhere ??= seenInOtherTries(table.device, table.record);
    paintLens(lens(table.history, seenElsewhere));
  }
  preferences.addEventListener("change", refresh);
  refresh();

  toggle.addEventListener("click", () => setPreferences({ lens: isOn("lens") ? "off" : "on" }));
  onLensKey(() => {
    if (!toggle.hidden) setPreferences({ lens: "on" });
    if (!panel.hidden) announce(one("#lens-text").textContent ?? "");
  });
  return ({ cause }) => {
    if (cause === "open") seenElsewhere = null;
    refresh();
  };
}

/** @param {() => void} listener */
export function onLensKey(listener) {
  addEventListener("keydown", (event) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && isOn("keys");
    if (shortcutOf(event) === "L" && plain && !around(event, "dialog")) listener();
  });
}

/** @param {NextPass} pass */
export function paintLens(pass) {
  setText(one("#lens-text"), spoken(pass));
  setText(one("#lens-caption"), caption(pass));
  one("#lens-draws").replaceChildren(...pass.draws.map(pile));
  illustrate(one("#lens-if-taken"), captionIfTaken(pass));
}

/** @param {Place[]} places */
function pile(places) {
  const chips = places.map(({ card, comesUp, comesUpIfTaken }) => {
    const drawn = chip(card);
    drawn.classList.add(comesUp ? "comes-up" : "buried");
    drawn.classList.toggle("if-taken", comesUpIfTaken);
    return drawn;
  });
  return span(places[0].turned ? "draw passed" : "draw", ...chips);
}
