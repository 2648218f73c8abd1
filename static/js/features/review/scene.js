/** What a review shows at one step. No DOM. */

import { untold } from "../../words/doom.js";
import { gettext } from "../../words/gettext.js";
import { onAdvice, onLoss, onStretch, onWin } from "../../words/review.js";
import { onSolution } from "../../words/solution.js";

/** @import { History } from "../../engine/history.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { Doom } from "../../solver/doom.js" */
/** @import { LosingMove, Loss } from "../../solver/loss.js" */
/** @import { TurningPoint } from "../../solver/turning-point.js" */
/** @import { Win } from "../../solver/win.js" */
/** @import { Words } from "../../words/cards.js" */
/** @import { Solution } from "../../words/solution.js" */

/** @typedef {Solution & { losingMove?: LosingMove }} Playback A solution, or the advice on a move. */
/**
 * @typedef {object} Scene
 * @property {Words[]} lines
 * @property {Words[]} [tagged] What the tags on the cards add to them.
 * @property {{ words: Words, step?: number }} [lead] A button that goes to a step or, if it names
 *   none, plays the advice.
 * @property {TurningPoint} point
 * @property {{ step: number, kind: "detour" | "escape" }[]} [marks]
 * @property {Move} [right] The move to outline.
 * @property {Move} [wrong] The move to cross out.
 * @property {Move} [doubtful] One to point out without blame.
 * @property {string[]} [atRisk] Cards to keep an eye on.
 * @property {Pick<Doom, "cards" | "partners"> | null} [doom]
 */

/** @type {Loss} */
export const NOTHING_KNOWN = { lastWinnable: null, firstLost: null, doom: null, losingMove: null };

/**
 * @param {History} game
 * @param {number} step
 * @param {Loss | null} loss Null while the search is at work.
 * @returns {Scene}
 */
export function lossScene({ moves, positions }, step, loss) {
  const point = loss ?? NOTHING_KNOWN;
  const { losingMove, doom, lastWinnable, firstLost } = point;
  const scene = { lines: onLoss(moves, step, loss), point };
  const explained = losingMove ? lastWinnable : firstLost;
  const reason = { doom, tagged: doom ? untold(doom) : [] };
  if (step === explained && losingMove) {
    const { advice, played } = losingMove;
    const key = advice.stretch[advice.stretch.length - 1];
    const right = positions[step].removals().find((move) => move === key);
    const lead = { words: onAdvice(losingMove) };
    const blame = losingMove.judgement === "luck" ? { doubtful: played } : { wrong: played };
    return { ...scene, ...reason, ...blame, lead, right };
  }
  if (step === explained) return { ...scene, ...reason };
  if (explained === null || !(doom ?? losingMove)) return scene;
  // The partners' fates change as the game goes on, but a doomed card stays doomed.
  const stillDoomed = doom && step > explained ? { cards: doom.cards, partners: [] } : null;
  return {
    ...scene,
    doom: stillDoomed,
    lead: { words: gettext("See why it was lost"), step: explained },
  };
}

/**
 * @param {History} game
 * @param {number} step
 * @param {Win | null} win Null while the search is at work.
 * @param {number | null} par
 * @returns {Scene}
 */
export function winScene(game, step, win, par) {
  const { moves } = game;
  const { detours = [], escapes = [] } = win ?? {};
  const marks = [
    ...detours.map((each) => ({ step: each.step, kind: /** @type {const} */ ("detour") })),
    ...escapes.map((each) => ({ step: each.step, kind: /** @type {const} */ ("escape") })),
  ].sort((a, b) => a.step - b.step);
  const next = marks.find((mark) => mark.step > step) ?? marks[0];
  const detour = detours.find((each) => each.step === step);
  const escaped = escapes.find((each) => each.step === step && each.earlier === step);
  const doom = detour ? null : escaped?.doom;
  return {
    lines: onWin(game, step, win, par),
    tagged: doom ? untold(doom) : [],
    lead:
      next && next.step !== step
        ? { words: gettext("Go to move %(number)d", { number: next.step + 1 }), step: next.step }
        : undefined,
    point: { lastWinnable: moves.length, firstLost: null },
    marks,
    right: detour?.advice.stretch.length === 1 ? detour.advice.stretch[0] : undefined,
    wrong: escaped?.played,
    doubtful: detour && moves[step],
    doom,
  };
}

/**
 * @param {Playback} playback
 * @param {number} step
 * @returns {Scene}
 */
export function playbackScene(playback, step) {
  const { moves, from, losingMove } = playback;
  const scene = { point: { lastWinnable: moves.length, firstLost: null }, right: moves[step] };
  if (!losingMove) return { ...scene, lines: [onSolution(playback, step)] };
  const { rescue } = losingMove;
  return {
    ...scene,
    lines: [onStretch(moves, from, step, rescue)],
    lead: { words: onAdvice(losingMove) },
    atRisk: rescue && step < moves.length ? [rescue.card] : [],
  };
}
