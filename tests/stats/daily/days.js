import { localDate, midnightIn } from "../../../static/js/dates.js";

/**
 * What a device makes of each moment: the four dates that it holds, and its next midnight.
 * @param {number[]} moments
 */
export const readings = (moments) =>
  moments.map((moment) => {
    const now = new Date(moment);
    const ahead = [1, 2, 3].map((days) => localDate(midnightIn(days, now)));
    return [[localDate(now), ...ahead], midnightIn(1, now).getTime()];
  });
