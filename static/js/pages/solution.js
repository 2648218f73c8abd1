/** A solution shown to a player, which is help with that deal from now on. */

import { helped } from "../saving/marks.js";
import { deal, rules } from "./stepper.js";

helped.add(rules, deal);
