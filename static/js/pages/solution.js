/** A solution shown to a player, which is help with that deal from now on. */

import { deal, rules } from "../features/analysis/stepper.js";
import { rememberHelp } from "../game/outcome.js";
import { device } from "../site/device.js";

rememberHelp(device, { rules, deal });
