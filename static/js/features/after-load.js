/** What a page other than a table does once it has loaded. */

import { one, setText } from "../site/dom.js";
import { preference } from "../site/preferences.js";
import { TITLES } from "../words/titles.generated.js";
import { adoptLanguageOnUse } from "./language/adopting.js";
import { register } from "./offline/register.js";
import { safeguardGames } from "./saving/index.js";

/** A page that was kept for offline use names the game that was chosen then. */
function nameChosenGame() {
  const title = TITLES[preference("rules")];
  if (title) setText(one(".brand [data-text=rules]"), title);
}

export function afterLoad() {
  nameChosenGame();
  adoptLanguageOnUse();
  safeguardGames();
  register();
}
