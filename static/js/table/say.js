/** The table's one line of words, and the one live region that speaks them. */

import { one, setText } from "../site/dom.js";

/** @typedef {{label: string, run: () => void}} Offer */

const SHOWN_FOR_MS = 6000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/**
 * Show a sentence until the next move or the next sentence. A plain one also fades by itself.
 * @param {string} text Empty clears the line.
 * @param {{offers?: Offer[], stays?: boolean}} options
 */
export function say(text, { offers = [], stays = offers.length > 0 } = {}) {
  clearTimeout(fading);
  setText(one("#say-text"), text);
  const row = one("#say-offers");
  if (row.contains(document.activeElement)) one("#stock").focus();
  if (offers.length || row.firstChild) row.replaceChildren(...offers.map(buttonFor));
  if (!text) return;
  announce(text);
  if (!stays) fading = setTimeout(() => say(""), SHOWN_FOR_MS);
}

/** @param {Offer} offer */
function buttonFor({ label, run }) {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "button", textContent: label });
  button.addEventListener("click", () => {
    say("");
    run();
  });
  return button;
}

/**
 * Speak without showing. A new node is read even when its words are the same as the last.
 * @param {string} text
 */
export function announce(text) {
  const words = document.createElement("span");
  words.textContent = text;
  one("#announcer").replaceChildren(words);
}
