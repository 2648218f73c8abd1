// The solver's pad without a page, and a person who uses it.
import { KING_TUT, rulesNamed } from "../../static/js/engine/rules.js";
import { Draft } from "../../static/js/features/analysis/draft.js";
import { blank, ended, entered, onPass } from "../../static/js/features/analysis/entry.js";
import { prompt as promptUnder } from "../../static/js/features/analysis/entry-words.js";
import { SafeStorage } from "../../static/js/store/storage.js";

export * from "../../static/js/features/analysis/entry.js";
export { typed } from "../../static/js/features/analysis/typing.js";
export const prompt = (entry, rules = KING_TUT) => promptUnder(rules.layout, entry);

export const tapped = (marks, entry) => [...marks].reduce(entered, entry);

/** Taps every place of the pyramid without looking up, and then does what the prompts say. */
export function answering({ rules = "king-tut", pyramid, stock, waste, pass }) {
  const asks = (words) => prompt(entry, rulesNamed(rules)).startsWith(words);
  let entry = tapped(pyramid, blank(pyramid.length));
  for (const [asked, cards] of [
    ["Now the stock", stock],
    ["Now the waste", waste],
  ]) {
    if (!asks(asked)) continue;
    entry = tapped(cards, entry);
    if (!asks("How often")) entry = ended(entry);
  }
  return asks("How often") ? onPass(entry, pass) : entry;
}

export const opened = (stored) =>
  new Draft(new SafeStorage(() => ({ getItem: () => JSON.stringify(stored) })), KING_TUT.layout)
    .entry;
