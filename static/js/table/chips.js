/** Cards in miniature: a rank and a suit, from the drawings of the real ones. */

import { PACK } from "../engine/cards.js";
import { the } from "../words/hints.js";

const SVG = "http://www.w3.org/2000/svg";
const NAMED = new Map(PACK.map((card) => [the(card), card]));
/** With any stop or comma after it, which must not wrap on to a line of its own. */
const ANY_NAME = new RegExp(`((?:${[...NAMED.keys()].join("|")})[.,]?)`);

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function span(className, ...children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

/** @param {string | null} card Null is a card that has not been seen. */
export function chip(card) {
  if (!card) return span("chip face-down");
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 100 62");
  picture.setAttribute("aria-hidden", "true");
  for (const drawing of [`r${card[0]}`, `s${card[1]}`]) {
    picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${drawing}`);
  }
  const element = span("chip", picture);
  element.dataset.suit = card[1];
  return element;
}

/**
 * Write a sentence with a chip for each card that it names. A screen reader still gets the names.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function illustrate(element, text) {
  if (element.textContent === text) return;
  const parts = text.split(ANY_NAME).map((part) => {
    const card = NAMED.get(part.replace(/[.,]$/, ""));
    if (!card) return part;
    return span("unbroken", chip(card), span("unseen", the(card)), part.slice(the(card).length));
  });
  element.replaceChildren(...parts);
}
