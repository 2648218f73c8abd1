/** The page of a daily's rankings. */

import { keepCurrent } from "../features/daily/page.js";
import { one } from "../site/dom.js";
import { Live, showState } from "../site/live.js";

const { socket, poll } = one("#daily").dataset;
const live = socket && poll ? new Live({ socket, poll }, showState) : null;

// A first save makes the player, whom a socket that is already open does not know.
keepCurrent(() => live?.reconnect());
