/** The player's look back at a game. */

import { Review } from "./review.js";

/** @import { Solver } from "../../solver/client.js" */
/** @import { Parts } from "../../table/parts.js" */

export const REVIEW_STYLESHEETS = ["review/timeline.css"];

/**
 * @param {Parts} parts
 * @param {Solver} solver
 */
export function addReview({ table, dealer, commands, url }, solver) {
  const review = new Review(table, dealer, solver);
  commands.set("review", () => review.open());
  if (url.searchParams.has("review") && !table.practice) review.open();
}
