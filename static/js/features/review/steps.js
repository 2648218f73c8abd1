/** The screens that step through the player's own game, on a timeline. */

import { gettext } from "../../words/gettext.js";
import { onLoss, onWin } from "../../words/review.js";
import { solutionScreen } from "./playback.js";

/** @import { Move } from "../../engine/moves.js" */
/** @import { Loss } from "../../solver/loss.js" */
/** @import { Detour } from "../../solver/win.js" */
/** @import { Review } from "./review.js" */
/** @import { Scene, Screen } from "./scene.js" */

/**
 * What lies behind "Why?": the judgement, and the fate of each partner.
 * @param {Review} review
 * @param {Loss} loss
 */
export function lossSteps(review, loss) {
  const { moves } = review.table.history;
  const { losingMove, doom, lastWinnable, firstLost } = loss;
  const explained = losingMove ? lastWinnable : firstLost;

  /** @param {number} step */
  function marks(step) {
    if (explained === null || step < explained) return {};
    // The partners' fates change as the game goes on, but a doomed card stays doomed.
    if (step > explained) return { doomed: doom?.cards, atRisk: doom?.cards };
    const blame = losingMove?.judgement === "luck" ? "doubtful" : "wrong";
    return { doomed: doom?.cards, tagged: doom, [blame]: losingMove?.played };
  }

  return stepping(review, explained ?? lastWinnable ?? moves.length, (step) => {
    const lost = firstLost !== null && step >= firstLost;
    const hope = lost ? lastWinnable : step;
    const solvable = lastWinnable === null ? null : moves.slice(0, Math.min(step, lastWinnable));
    return {
      ...marks(step),
      lines: onLoss(moves, step, loss),
      timeline: { steps: moves.length, point: loss },
      buttons: {
        show: solvable ? showAWin(review, solvable) : undefined,
        main:
          hope === null ? review.newGame() : review.playOn(moves.slice(0, hope), { here: !lost }),
      },
    };
  });
}

/** @param {Review} review */
export function winSteps(review) {
  const { table, solver } = review;
  const { moves } = table.history;
  /** @type {Detour[] | null} */
  let detours = null;

  const screen = stepping(review, 0, (step) => {
    const dots = detours?.map((each) => each.step) ?? [];
    const next = dots.find((dot) => dot > step) ?? dots[0] ?? step;
    const detour = detours?.find((each) => each.step === step);
    const played = moves.slice(0, step < moves.length ? step : 0);
    const toNext = {
      label: gettext("Go to move %(number)d", { number: next + 1 }),
      run: () => screen.stepBy(next - step),
    };
    const playOn = review.playOn(played, { here: step < moves.length });
    const lastly = detour ? playOn : review.newGame();
    const main = next === step ? lastly : toNext;
    return {
      lines: onWin(moves, step, detours, table.record.par),
      busy: !detours,
      timeline: {
        steps: moves.length,
        point: { lastWinnable: moves.length, firstLost: null },
        dots,
      },
      right: detour?.instead,
      buttons: {
        more: main === playOn ? undefined : playOn,
        show: showAWin(review, played),
        main: detours ? main : undefined,
      },
    };
  });

  const asked = solver.ask("detours", table.history, { par: table.record.par });
  asked
    .catch(() => [])
    .then((found) => {
      detours = found;
      if (review.isShowing(screen)) review.show();
    });
  return screen;
}

/**
 * @param {Review} review
 * @param {readonly Move[]} moves
 */
const showAWin = (review, moves) => ({
  label: gettext("Show me a win"),
  run: () => review.push(solutionScreen(review, moves)),
});

/**
 * @param {Review} review
 * @param {number} first The step to open at.
 * @param {(step: number) => Omit<Scene, "moves">} sceneAt
 */
function stepping(review, first, sceneAt) {
  const { moves } = review.table.history;
  let step = first;
  /** @type {(wanted: number, speak: boolean) => void} */
  const goTo = (wanted, speak) => {
    step = Math.max(0, Math.min(wanted, moves.length));
    review.show({ speak });
  };
  return /** @satisfies {Screen} */ ({
    scene: () => ({ ...sceneAt(step), moves: moves.slice(0, step) }),
    stepBy: (steps) => goTo(step + steps, true),
    slideTo: (wanted) => goTo(wanted, false),
  });
}
