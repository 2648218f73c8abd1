// The browser's side of test_policies.py: a real device, dealer and table, with no page.
import { gameAt } from "../../static/js/game/addresses.js";
import { Dealer } from "../../static/js/game/dealer.js";
import { familiesOf, outcomeOf } from "../../static/js/game/outcome.js";
import { Table } from "../../static/js/game/table.js";
import { typedDeal as readDeal } from "../../static/js/game/typed.js";
import { Device } from "../../static/js/store/device.js";
import { newRecord } from "../../static/js/store/records.js";
import { fieldsOf } from "../../static/js/store/wire.js";
import { LocalStorage } from "../js/local-storage.js";

// No two readings of the clock are the same, so games are always touched in a known order.
let ticks = Date.UTC(2024, 0);
globalThis.Date = class extends Date {
  static now = () => ++ticks;
  constructor(moment = Date.now()) {
    super(moment);
  }
};

function seated({ pool = {}, wanted = "winnable" } = {}) {
  const disk = new LocalStorage();
  const dealer = new Dealer(new Device(() => disk), {
    chosenRules: () => "king-tut",
    wantedDeals: () => wanted,
    loadPool: async () => pool,
  });
  return { dealer, table: new Table(dealer.device, newRecord({ rules: "king-tut", deal: "1" })) };
}

export function typedDeal(text) {
  try {
    return readDeal(text);
  } catch {
    return null;
  }
}

/**
 * A step is a rule set, a deal and the actions played on it, and whether New game brings it.
 * Gives the game that the address then means, and what the browser has to post.
 */
export async function resumed(steps, address) {
  const { dealer, table } = seated();
  const { records } = dealer.device;
  for (const { rules, deal, actions, replaces, beside } of steps) {
    const game =
      records.all().find((each) => each.deal === deal) ?? newRecord({ rules, deal, beside });
    if (replaces) table.replaceWith(newRecord({ rules, deal }));
    else table.open(game);
    if (actions.length) table.act(...actions);
  }
  const posts = records.waiting().map((game) => [game.id, fieldsOf(game)]);
  return { shown: await gameAt(dealer, new URL(address, "http://kingtut.test")), posts };
}

export async function nextDeals(pool, wanted, had, draws) {
  const { dealer, table } = seated({ pool, wanted });
  for (const deal of had) {
    const game = newRecord({ rules: "king-tut", deal: String(deal) });
    table.open({ ...game, ...(await dealer.proven(game)) });
  }
  const games = await Promise.all(Array.from({ length: draws }, () => dealer.next()));
  return games.map(({ deal }) => Number(deal));
}

export function families(games) {
  const { records } = seated().dealer.device;
  for (const game of games) records.put(newRecord({ rules: "king-tut", deal: "28", ...game }));
  const found = [...familiesOf(records.all(), records.parents()).values()];
  return found.map((family) => [family.map(({ id }) => id), outcomeOf(family)]);
}
