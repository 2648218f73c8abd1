/** Help for the player. All of it is fetched now, so that none of it needs the network later. */

import { Solver } from "../../solver/client.js";
import { Review } from "../review/review.js";
import { hinting } from "./hint.js";
import { showIndicator } from "./indicator.js";
import { showLens } from "./lens.js";
import { Lesson, offerLesson } from "./lesson.js";
import { findPar } from "./par.js";

/** @import { Parts } from "../../table/parts.js" */

const STYLESHEETS = ["help/help.css", "help/lens.css", "review/timeline.css"];

/** @param {Parts} parts */
export async function addHelp({ table, dealer, commands, url }) {
  const solver = new Solver();
  await Promise.all([solver.loaded, ...STYLESHEETS.map(addStylesheet)]);

  const lesson = new Lesson(table);
  const review = new Review(table, dealer, solver);
  commands.set("hint", hinting(table, solver));
  commands.set("review", () => review.open());
  showIndicator(table, solver);
  showLens(table, lesson);
  findPar(table, solver);
  offerLesson(table, lesson);

  if (url.searchParams.has("lesson")) lesson.start();
  else if (url.searchParams.has("review")) review.open();
}

/** @param {string} name */
function addStylesheet(name) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL(`../../../css/${name}`, import.meta.url).href;
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}
