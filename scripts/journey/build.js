/** Rebuilds the journey's chambers: `make journey`. `choosing.js` says how they are chosen. */

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { codeOf } from "../../static/js/game/puzzle-codes.js";
import { smallChambers, wholeDeal } from "./choosing.js";
import { lesson } from "./lesson.js";
import { CHAMBERS_FILE, TOMBS } from "./tombs.js";

const { values } = parseArgs({
  options: { output: { type: "string" }, tomb: { type: "string", multiple: true } },
});
const tombs = (values.tomb ?? TOMBS.map(({ number }) => number)).map((number) => {
  const tomb = TOMBS[Number(number) - 1];
  if (!tomb) throw new Error(`--tomb takes a number from 1 to ${TOMBS.length}`);
  return tomb;
});
if (values.tomb && !values.output) throw new Error("A sample needs --output, to spare the journey");

const chambers = tombs.map((tomb) => {
  console.log(`Tomb ${tomb.number}`);
  const small = tomb.number === 1 ? lesson() : smallChambers(tomb);
  return [...small, wholeDeal(tomb)].map(codeOf);
});
writeFileSync(values.output ?? CHAMBERS_FILE, `${JSON.stringify(chambers, null, 2)}\n`);
