// The solver's pad without a page, and a person who uses it.
import { Draft } from "../../static/js/features/analysis/draft.js";
import { BLANK, ended, entered, onPass } from "../../static/js/features/analysis/entry.js";
import { prompt } from "../../static/js/features/analysis/entry-words.js";
import { SafeStorage } from "../../static/js/store/storage.js";

export * from "../../static/js/features/analysis/entry.js";
export { typed } from "../../static/js/features/analysis/typing.js";
export { prompt };

export const tapped = (marks, entry) => [...marks].reduce(entered, entry);

/** Taps every place of the pyramid without looking up, and then does what the prompts say. */
export function answering({ pyramid, stock, waste, pass }) {
  let entry = tapped(pyramid, BLANK);
  for (const [asked, cards] of [
    ["Now the stock", stock],
    ["Now the waste", waste],
  ]) {
    if (!prompt(entry).startsWith(asked)) continue;
    entry = tapped(cards, entry);
    if (!prompt(entry).startsWith("How often")) entry = ended(entry);
  }
  return prompt(entry).startsWith("How often") ? onPass(entry, pass) : entry;
}

export const opened = (stored) =>
  new Draft(new SafeStorage(() => ({ getItem: () => JSON.stringify(stored) }))).entry;
