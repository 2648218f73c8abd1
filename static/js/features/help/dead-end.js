/** Shows a dead end's buried card on its pile. */

import { buriedPartner } from "../../game/dead-end.js";
import { pinTags, ring } from "./tags.js";

/** @import { Table } from "../../game/table.js" */

/** @param {{table: Table}} change */
export function showBuriedCard({ table: { position, live } }) {
  const buried = live && position.status === "stuck" && buriedPartner(position);
  if (!buried) return;
  pinTags(position, [{ card: buried.partner, kind: "buried" }]);
  ring([buried.card]);
}
