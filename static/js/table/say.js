/** The table's one line of words, and the one live region that speaks them. */

import { element, one } from "../site/dom.js";
import { afterPaint } from "../site/later.js";
import { plainText } from "../words/cards.js";
import { illustrate } from "./chips.js";
import { focusBoard } from "./focus.js";

/** @import { Words } from "../words/cards.js" */
/** @typedef {{label: string, run: () => void, id?: string}} Offer */
/** @typedef {{words: Words, offers: Offer[], title?: Words}} Line */

const SHOWN_FOR_MS = 6000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @type {Line} What the line goes back to. */
let resting = { words: "", offers: [] };
/** @type {Line | undefined} */
let shown;

/**
 * Show a sentence until the next move or the next sentence. A plain one also fades by itself.
 * @param {Words} words Empty clears the line.
 * @param {{offers?: Offer[], stays?: boolean}} options
 */
export function say(words, { offers = [], stays = offers.length > 0 } = {}) {
  clearTimeout(fading);
  display(words ? { words, offers } : resting);
  if (!words) return;
  announce(words);
  if (!stays) fading = setTimeout(() => say(""), SHOWN_FOR_MS);
}

/**
 * Show a sentence whenever nothing else is being said.
 * @param {Words} words
 * @param {Offer[]} offers
 * @param {Words} [title] A heading above it.
 */
export function rest(words, offers = [], title) {
  const idle = shown === resting;
  resting = { words, offers, title };
  if (idle) display(resting);
}

/** @param {Line} line */
function display(line) {
  if (line === shown) return;
  shown = line;
  illustrate(one("#say-title"), line.title ?? "");
  illustrate(one("#say-text"), line.words);
  const row = one("#say-offers");
  if (row.contains(document.activeElement)) focusBoard();
  if (line.offers.length || row.firstChild) row.replaceChildren(...line.offers.map(buttonFor));
  one("#say").toggleAttribute("hidden", !line.words);
}

/** @param {Offer} offer */
function buttonFor({ label, run, ...named }) {
  const button = element("button", { type: "button", className: "button", ...named }, label);
  button.addEventListener("click", () => {
    say("");
    run();
  });
  return button;
}

/** @type {Words | (() => Words) | null} */
let unspoken = null;
/** Whether the code that announced `unspoken` is still running, and may yet put it better. */
let drafting = false;

function speak() {
  if (unspoken === null) return;
  const words = typeof unspoken === "function" ? unspoken() : unspoken;
  unspoken = null;
  one("#announcer").replaceChildren(element("span", {}, plainText(words)));
}

/**
 * Speak without showing. A new node is read even when its words are the same as the last.
 * Of several announcements that answer one event, the last is spoken. No event's is dropped.
 * @param {Words | (() => Words)} words A function puts off making them too.
 */
export function announce(words) {
  if (!drafting) speak();
  unspoken = words;
  drafting = true;
  queueMicrotask(() => {
    drafting = false;
  });
  // Laying out even hidden text is slow, and would hold up the cards.
  afterPaint(speak);
}
