/** What the player's latest losses have in common, as this browser's search finds it. */

import { findingIn, latestLosses } from "../../game/mistakes.js";
import { device } from "../../site/device.js";
import { element, one, setText } from "../../site/dom.js";
import { Solver } from "../../solver/client.js";
import { HABITS, habitShare, lossesLookedAt } from "../../words/habits.js";

/** @import { Finder, Habit } from "../../game/mistakes.js" */

/** @type {Solver | undefined} Most visits find every loss looked at already. */
let solver;
/** @type {Finder} */
function find(game) {
  solver ??= new Solver();
  return solver.ask("mistake", game);
}

/** A later call takes over from an earlier one, whose question is then never answered. */
export async function showHabits() {
  const rules = document.getElementById("figures")?.dataset.rules;
  /** @type {Habit[]} */
  const found = [];
  for (const loss of latestLosses(device, (game) => !rules || game.rules === rules)) {
    const finding = await findingIn(device, loss, find).catch(() => null);
    if (finding) found.push(finding.habit);
  }
  const panel = document.getElementById("habits");
  if (!panel || !found.length) return;
  const counted = Object.entries(HABITS)
    .map(([habit, words]) => ({
      habit,
      ...words,
      count: found.filter((each) => each === habit).length,
    }))
    .filter(({ count }) => count)
    .sort((a, b) => b.count - a.count);
  setText(one("#habits-count"), lossesLookedAt(found.length));
  one("#habits-list").replaceChildren(...counted.map((habit) => row(habit, found.length)));
  panel.hidden = false;
}

/**
 * @param {{habit: string, name: string, tip: string, count: number}} counted
 * @param {number} total
 */
function row({ habit, name, tip, count }, total) {
  const bar = element("span", { className: "share" });
  bar.style.width = `${(100 * count) / total}%`;
  const words = element("strong", {}, habitShare(name, count, total));
  const item = element("li", {}, words, bar, element("small", {}, tip));
  item.dataset.habit = habit;
  return item;
}
