// A real table with no page, on storage that another tab also writes to.
import { Table } from "../../../static/js/game/table.js";
import { Device } from "../../../static/js/store/device.js";
import { newRecord } from "../../../static/js/store/records.js";
import { LocalStorage } from "../local-storage.js";

export function afterAnotherTabWrites(played, written) {
  const disk = new LocalStorage();
  const device = new Device(() => disk);
  const table = new Table(device, newRecord({ rules: "king-tut", deal: "28" }));
  table.open(table.record);
  table.act(...played.split(" "));
  device.records.put({ ...table.record, log: written, unsent: false });
  const { log, unsent } = device.records.get(table.record.id);
  return { shown: table.history.log.join(" "), stored: log, unsent };
}
