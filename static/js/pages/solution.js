/** A solution shown to a player, which is help with that deal from now on. */

import { deal, rules, start } from "../features/analysis/stepper.js";
import { noteHelpOffTable } from "../game/help.js";
import { device, outbox } from "../site/device.js";

if (!start) noteHelpOffTable(device, { rules, deal });
outbox.wake();
