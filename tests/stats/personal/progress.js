// The browser's side of test_progress.py: a real device and dealer, with no page.
import { Dealer } from "../../../static/js/game/dealer.js";
import { highlightsOf } from "../../../static/js/game/highlights.js";
import { progressOn } from "../../../static/js/game/progress.js";
import { Device } from "../../../static/js/store/device.js";
import { KEYS } from "../../../static/js/store/keys.js";
import { newRecord } from "../../../static/js/store/records.js";
import { LocalStorage } from "../../js/local-storage.js";

/** What a browser makes of its games, given the server's count of the first few. */
export async function carriedOn(pool, served, counted, games) {
  const disk = new LocalStorage();
  const device = new Device(() => disk);
  const records = games.map(newRecord);
  for (const record of records) device.records.put(record);
  device.storage.write(KEYS.progress, { ...served, counted });
  const dealer = new Dealer(device, { wantedDeals: () => "winnable", loadPool: async () => pool });
  const { streak, streakDeals, streakGrew, latest, under } = progressOn(device, pool);
  return {
    progress: { streak, streakDeals, streakGrew, latest, under },
    highlights: highlightsOf(device, pool, records.at(-1)),
    dealt: (await dealer.next("king-tut")).deal,
  };
}
