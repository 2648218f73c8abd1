/** Steps through a solution, or a game, in place. Without this, each button of the form loads a page. */

import { parseDeal } from "../../engine/deals.js";
import { History } from "../../engine/history.js";
import { cardsOf } from "../../engine/moves.js";
import { Position } from "../../engine/position.js";
import { rulesNamed } from "../../engine/rules.js";
import { boardOf } from "../../game/board.js";
import { embedded, every, one, setText } from "../../site/dom.js";
import { copy } from "../../site/passing-on.js";
import { paint } from "../../table/paint.js";
import { gettext } from "../../words/gettext.js";

const PACE_MS = 900;
/** Safari throws once a page has replaced its address a hundred times in half a minute. */
const ADDRESS_MS = 350;
const KEYS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

const board = one("#board");
const form = one("#steps");
const playing = one("#step-play");
/** @type {HTMLInputElement} */
const slider = one("[type=range]", form);
/** @type {HTMLButtonElement[]} */
const stepButtons = every("#moves button");
/** Each step is one move, or a run of draws. */
const line = stepButtons.map((button) => (button.dataset.move ?? "").split(" "));
let step = Number(slider.defaultValue);
let timer = 0;
let addressTimer = 0;

export const { rules = "", deal = "" } = board.dataset;
/** Null for a line from the start of a deal. */
export const start = embedded("start");
const opening = openingGame();

function openingGame() {
  const dealt = History.replay(rulesNamed(rules), parseDeal(deal));
  if (!start) return dealt;
  const { pyramid, stock, waste, removed, pass } = start;
  const position = new Position(dealt.rules, pyramid, stock, waste, removed, pass);
  return new History(dealt.rules, dealt.deal, [], [], [position], [], position.seen);
}

/** @param {number} wanted How many steps have been taken. */
function show(wanted) {
  step = Math.max(0, Math.min(wanted, line.length));
  const over = step === line.length;
  paint(boardOf(opening.after(...line.slice(0, step).flat())));
  const cards = over ? [] : cardsOf(line[step][0]);
  for (const card of every(".card", board)) {
    card.toggleAttribute("data-hint", cards.includes(card.dataset.card ?? ""));
  }
  one("#stock").toggleAttribute("data-hint", !over && !cards.length);
  stepButtons.forEach((button, at) => {
    if (at === step) button.setAttribute("aria-current", "step");
    else button.removeAttribute("aria-current");
  });
  caption(over);
  slider.value = `${step}`;
  if (over) play(false);
  if (!addressTimer) addressTimer = keepPlace();
}

/** @param {boolean} over */
function caption(over) {
  const values = { number: step + 1, total: line.length };
  setText(one("#step-count"), gettext("Step %(number)d of %(total)d", values));
  setText(one("#step-words"), stepButtons[step]?.textContent ?? "");
  for (const part of every("#step-count, #step-words")) part.hidden = over;
  one("#step-end").hidden = !over;
}

/** Put the step in the address, now and again shortly, so that a reload comes back to it. */
function keepPlace() {
  const written = step;
  const address = new URL(location.href);
  address.searchParams.set("step", `${line.slice(0, step).flat().length}`);
  history.replaceState(null, "", address);
  return window.setTimeout(() => {
    addressTimer = step === written ? 0 : keepPlace();
  }, ADDRESS_MS);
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

/** @param {HTMLElement | null} button */
function stepOf(button) {
  if (button?.id === "step-back") return step - 1;
  if (button?.id === "step-next") return step + 1;
  return stepButtons.indexOf(/** @type {HTMLButtonElement} */ (button));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(stepOf(event.submitter));
  // On a phone, the list of moves is a long way below the board.
  if (!form.contains(event.submitter)) board.parentElement?.scrollIntoView({ block: "nearest" });
});
one("#copy-moves").addEventListener("click", () => {
  const list = stepButtons.map((button, at) => `${at + 1}. ${button.textContent}`);
  const about = every("#about").map((line) => `${line.textContent}`.trim().replace(/\s+/g, " "));
  copy([...about, ...list].join("\n"), one("#moves-copied"));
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
