/** Steps through a solution, or a game, in place. Without this, each button of the form loads a page. */

import { parseDeal } from "../../engine/deals.js";
import { History } from "../../engine/history.js";
import { cardsOf } from "../../engine/moves.js";
import { rulesNamed } from "../../engine/rules.js";
import { boardOf } from "../../game/layout.js";
import { every, one, setText } from "../../site/dom.js";
import { paint } from "../../table/paint.js";
import { gettext, ngettext } from "../../words/gettext.js";

const PACE_MS = 900;
const KEYS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

const board = one("#board");
const form = one("#steps");
const playing = one("#step-play");
/** @type {HTMLInputElement} */
const slider = one("input", form);
const moveButtons = every("#moves button");
const line = moveButtons.map((button) => button.dataset.move ?? "");
let step = Number(slider.defaultValue);
let timer = 0;

export const { rules = "", deal = "" } = board.dataset;
const opening = History.replay(rulesNamed(rules), parseDeal(deal));

/** @param {number} wanted How many moves have been made. */
function show(wanted) {
  step = Math.max(0, Math.min(wanted, line.length));
  const over = step === line.length;
  const moment = opening.after(...line.slice(0, step));
  paint(board, boardOf(moment));
  const cards = over ? [] : cardsOf(line[step]);
  for (const card of every(".card", board)) {
    card.toggleAttribute("data-hint", cards.includes(card.dataset.card ?? ""));
  }
  one("#stock").toggleAttribute("data-hint", !over && !cards.length);
  moveButtons.forEach((button, at) => {
    if (at === step) button.setAttribute("aria-current", "step");
    else button.removeAttribute("aria-current");
  });
  setText(one("#coming"), caption(moment.position.won));
  slider.value = `${step}`;
  one("#step-back").setAttribute("value", `${step - 1}`);
  one("#step-next").setAttribute("value", `${step + 1}`);
  if (over) play(false);
}

/** @param {boolean} won */
function caption(won) {
  const total = line.length;
  if (won)
    return ngettext("Won in %(moves)d move", "Won in %(moves)d moves", total, { moves: total });
  if (step === total) return gettext("The game went no further");
  const values = { number: step + 1, total, move: moveButtons[step].textContent ?? "" };
  // Translators: the move is an instruction, as in "Move 2 of 40: Draw".
  return gettext("Move %(number)d of %(total)d: %(move)s", values);
}

/** @param {boolean} on */
function play(on) {
  clearInterval(timer);
  timer = on ? window.setInterval(() => show(step + 1), PACE_MS) : 0;
  playing.setAttribute("aria-pressed", `${on}`);
}

/** @param {number} wanted */
function goTo(wanted) {
  play(false);
  show(wanted);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(Number(event.submitter?.getAttribute("value") ?? step));
  // On a phone, the list of moves is a long way below the board.
  if (!form.contains(event.submitter)) board.parentElement?.scrollIntoView({ block: "nearest" });
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
slider.addEventListener("keydown", (event) => {
  if (event.key === "Enter") event.preventDefault();
});
playing.addEventListener("click", () => {
  const on = !timer;
  if (on) show(step === line.length ? 0 : step + 1);
  play(on && step < line.length);
});
document.addEventListener("keydown", (event) => {
  const by = KEYS.get(event.key);
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (!by || typing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(step + by);
});
one("#solution").toggleAttribute("data-ready", true);
