/** A solution shown to a player, which is help with that deal from now on. */

import { deal, rules } from "../features/analysis/stepper.js";
import { noteHelpOffTable } from "../game/help.js";
import { device, outbox } from "../site/device.js";

noteHelpOffTable(device, { rules, deal });
outbox.wake();
