/** A deal as people type and paste it. */

import { parseDeal } from "../engine/deals.js";

/**
 * Throws an `EngineError`, saying why, if it is no deal.
 * @param {string} typed
 */
export const typedDeal = (typed) => parseDeal(withoutSeparators(typed)).code;

/**
 * In a number they stand only between thousands, so that "28, 29" is not deal 2829.
 * @param {string} typed
 */
function withoutSeparators(typed) {
  const text = plain(typed).replace(/[٬،]/g, ",").replaceAll("#", "").trim().replace(/,$/, "");
  if (/^[\d\s,.]*$/.test(text)) return text.replace(/(\d)[\s,.](?=\d{3}\b)/g, "$1");
  return text.replace(/[\s,]/g, "");
}

/**
 * Without invisible marks, and with ordinary letters and digits for wide or Arabic ones.
 * @param {string} text
 */
const plain = (text) =>
  text
    .replace(/\p{Cf}|\ufe0e|\ufe0f/gu, "")
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, (digit) => `${digitsBefore(Number(digit.codePointAt(0))) % 10}`);

/**
 * Unicode has each script's digits in a row from 0 to 9, and JavaScript cannot look their values up.
 * @type {(codePoint: number) => number}
 */
const digitsBefore = (codePoint) =>
  /\p{Nd}/u.test(String.fromCodePoint(codePoint - 1)) ? digitsBefore(codePoint - 1) + 1 : 0;
