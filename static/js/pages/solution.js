/** A solution shown to a player, which is help with that deal from now on. */

import { deal, rules } from "../features/analysis/stepper.js";
import { helped } from "../store/marks.js";

helped.add(rules, deal);
