/** After an erasure on another device, asks whether to keep what only this one had. */

import { device, outbox, records } from "../../site/device.js";
import { element, setText } from "../../site/dom.js";
import { gettext, ngettext } from "../../words/gettext.js";
import { exchangeResults } from "../puzzles/exchange.js";

/** @import { Unsent } from "../../store/device.js" */
/** @import { GameRecord } from "../../store/records.js" */

/** The question can open under a finger that is playing, whose tap is no answer. */
const DEAF_FOR_MS = 1000;

/**
 * Closing the question leaves it for the next page.
 * @param {(game: GameRecord) => void} resume Is given the latest of the games that are kept.
 */
export function askAboutUnsent(resume) {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  function follow() {
    const { held } = device;
    if (held) dialog ??= question(held, resume);
    else dialog?.close();
    if (!held) dialog = undefined;
  }
  records.addEventListener("refresh", follow);
  follow();
}

/**
 * @param {Unsent} held
 * @param {(game: GameRecord) => void} resume
 */
function question({ games, puzzles, stars = {} }, resume) {
  const chambers = Object.keys(stars).length;
  const title = element("h2", { id: "keep-title" }, gettext("Keep what you played here?"));
  const why = gettext("Your saved games were erased on another device, or this one was unlinked.");
  const counts = [
    games.length &&
      ngettext(
        "%(count)d game played here was not saved yet.",
        "%(count)d games played here were not saved yet.",
        games.length,
        { count: games.length },
      ),
    puzzles.length &&
      ngettext(
        "%(count)d puzzle played here was not saved yet.",
        "%(count)d puzzles played here were not saved yet.",
        puzzles.length,
        { count: puzzles.length },
      ),
    chambers &&
      ngettext(
        "%(count)d chamber cleared here was not saved yet.",
        "%(count)d chambers cleared here were not saved yet.",
        chambers,
        { count: chambers },
      ),
  ];
  const text = element("p", { id: "keep-text" }, [why, ...counts.filter(Boolean)].join(" "));
  const keep = element("button", { className: "button primary" }, gettext("Keep, as a new player"));
  const erase = element("button", { className: "button" }, gettext("Erase here too"));
  const head = element("div", { className: "dialog-head" }, title);
  const choices = element("div", { className: "choices" }, keep, erase);
  const dialog = element("dialog", { id: "keep-unsent" }, head, text, choices);
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.setAttribute("aria-describedby", text.id);
  dialog.addEventListener("close", () => dialog.remove());

  keep.onclick = () => {
    const [latest] = device.keepHeld();
    if (latest) resume(latest);
    outbox.wake();
    exchangeResults();
  };
  erase.onclick = () => {
    setText(title, gettext("Erase what you played here? This cannot be undone."));
    setText(erase, gettext("Yes, erase it"));
    erase.onclick = () => device.dropHeld();
    pause([keep, erase]);
  };
  pause([keep, erase]);
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** @param {HTMLButtonElement[]} buttons The first then takes the focus. */
function pause(buttons) {
  for (const button of buttons) button.disabled = true;
  setTimeout(() => {
    for (const button of buttons) button.disabled = false;
    buttons[0].focus();
  }, DEAF_FOR_MS);
}
