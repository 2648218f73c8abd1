/** Shows a scene: the review's words and controls, and its marks on the board. It decides nothing. */

import { cardsOf } from "../../engine/moves.js";
import { element, every, one, setText } from "../../site/dom.js";
import { losingMoveAt } from "../../solver/turning-point.js";
import { illustrate, span } from "../../table/chips.js";
import { paragraph, plainText } from "../../words/cards.js";
import { untold } from "../../words/doom.js";
import { pinTags, ring, tagsOf } from "../help/tags.js";
import { captions, drawThrees } from "./threes.js";

/** @import { Card } from "../../engine/cards.js" */
/** @import { Position } from "../../engine/position.js" */
/** @import { Loss } from "../../solver/loss.js" */
/** @import { Scene, Timeline } from "./scene.js" */

const BUTTONS = /** @type {const} */ (["more", "show", "main"]);

export const slider = /** @type {HTMLInputElement} */ (one("#review-step"));

/** @param {Scene} scene */
export const spoken = ({ title, lines, threes, tagged }) =>
  paragraph([
    ...(title ? [[title, "."].flat()] : []),
    ...lines,
    ...(threes ? captions(threes) : []),
    ...(tagged ? untold(tagged) : []),
  ]);

/**
 * @param {Scene} scene
 * @param {Position} position The one on the board.
 * @param {string} close The label of the way out.
 */
export function showScene(scene, position, close) {
  const panel = one("#review");
  const focused = panel.contains(document.activeElement) ? document.activeElement : null;
  panel.hidden = false;
  panel.toggleAttribute("data-stepping", Boolean(scene.timeline));
  document.body.toggleAttribute("data-reviewing", true);
  showWords(scene);
  if (scene.timeline) showTimeline(scene.timeline, scene.moves.length);
  slider.setAttribute("aria-valuetext", plainText(spoken(scene)));
  setText(one("#review-close"), close);
  for (const name of BUTTONS) {
    const [button, wanted] = [one(`#review-${name}`), scene.buttons[name]];
    Object.assign(button, { hidden: !wanted, onclick: wanted?.run ?? null });
    setText(button, wanted?.label ?? "");
  }
  if (focused?.closest("[hidden]")) focusPanel();
  showMarks(scene, position);
}

export const focusPanel = () =>
  (one("#review").hasAttribute("data-stepping") ? slider : one("#review-text")).focus();

/** @param {Loss} loss A deal that could never be won is nobody's fault. */
export function showFindings({ firstLost, doom, losingMove }) {
  if (firstLost === null) return;
  Object.assign(one("#review").dataset, {
    reason: doom?.reason ?? "unknown",
    judgement: losingMove?.judgement ?? "luck",
  });
}

export function hidePanel() {
  one("#review").hidden = true;
  document.body.removeAttribute("data-reviewing");
  for (const name of ["data-reason", "data-judgement"]) one("#review").removeAttribute(name);
  one("#table").removeAttribute("data-explaining");
  for (const name of ["data-wrong", "data-doubtful", "data-doomed", "data-wanted"]) mark(name, []);
}

/** @param {Scene} scene */
function showWords({ title = "", lines, threes, tagged, busy = false }) {
  illustrate(one("#review-title"), title);
  const paragraphs = lines.flatMap((words) => {
    const line = element("p");
    illustrate(line, words);
    return [line, " "];
  });
  const tags = span("unseen", plainText(paragraph(tagged ? untold(tagged) : [])));
  one("#review-text").replaceChildren(...paragraphs, tags);
  one("#review-text").setAttribute("aria-busy", String(busy));
  one("#review-threes").replaceChildren(...(threes ? drawThrees(threes) : []));
}

/**
 * @param {Timeline} timeline
 * @param {number} step
 */
function showTimeline({ steps, point, dots = [] }, step) {
  Object.assign(slider, { max: steps, value: step });
  // Not `disabled`, which would drop the focus at either end of the game.
  one("#review-back").setAttribute("aria-disabled", String(step === 0));
  one("#review-on").setAttribute("aria-disabled", String(step === steps));
  const share = (/** @type {number} */ moves) => `${(100 * moves) / (steps || 1)}%`;
  const lostAt = losingMoveAt(point);
  const { style } = one("#timeline");
  style.setProperty("--winnable", share(point.lastWinnable ?? 0));
  style.setProperty("--lost", share(lostAt ?? point.firstLost ?? steps));
  const marks = (lostAt === null ? dots : [lostAt]).map((moves) => {
    const dot = span(lostAt === null ? "detour" : "loss");
    dot.style.left = share(moves);
    return dot;
  });
  one("#review-marks").replaceChildren(...marks);
}

/**
 * @param {Scene} scene
 * @param {Position} position
 */
function showMarks({ right, wrong, doubtful, doomed = [], atRisk = [], tagged }, position) {
  pinTags(position, tagged ? tagsOf(tagged) : []);
  ring(tagged?.cards ?? atRisk);
  mark("data-doomed", doomed.map(cardElement));
  mark("data-wanted", elementsOf(right));
  mark("data-wrong", elementsOf(wrong));
  mark("data-doubtful", elementsOf(doubtful));
  one("#table").toggleAttribute("data-explaining", Boolean(tagged));
}

/** @param {Card} card */
const cardElement = (card) => one(`#card-${card}`);

/** @param {string} [move] */
function elementsOf(move) {
  if (!move) return [];
  return cardsOf(move).length ? cardsOf(move).map(cardElement) : [one("#stock")];
}

/**
 * @param {string} attribute
 * @param {HTMLElement[]} elements
 */
function mark(attribute, elements) {
  for (const marked of every(`[${attribute}]`)) marked.removeAttribute(attribute);
  for (const marked of elements) marked.toggleAttribute(attribute, true);
}
