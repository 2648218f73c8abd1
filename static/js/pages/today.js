/** Today, or another date's three dailies. */

import { keepCurrent } from "../features/daily/page.js";
import { Sharing } from "../features/daily/share.js";
import { askAbout } from "../features/daily/tries.js";
import { one } from "../site/dom.js";
import { Solver } from "../solver/client.js";

const { day: date = "" } = one("#daily").dataset;
const sharing = new Sharing(new Solver());

async function offerSharing() {
  const asked = askAbout(date);
  sharing.prepare(asked);
  const { results, next } = await asked;
  if (!results.length) return;
  one("#share").hidden = false;
  one("#share").classList.toggle("primary", !next);
}

offerSharing();
keepCurrent(offerSharing);
