/** The first tomb's nine small chambers. Each is written out, since a line of coaching names its cards. */

import { cardValue, KING, PACK } from "../../static/js/engine/cards.js";
import { parseDeal } from "../../static/js/engine/deals.js";
import { History } from "../../static/js/engine/history.js";
import { DRAW, removing } from "../../static/js/engine/moves.js";
import { rulesNamed } from "../../static/js/engine/rules.js";

/** @import { Card } from "../../static/js/engine/cards.js" */

/**
 * @typedef {object} Ending Every card that is left. The rest must make whole pairs and kings.
 * @property {string} pyramid Row by row from the top, with `-` where a card has gone.
 * @property {string} [waste] Top card last.
 * @property {string} [stock] Top card first.
 * @property {string} [rules]
 */

/** @type {Ending[]} */
const ENDINGS = [
  { pyramid: "5d / 3s Th / 6c 7d -", waste: "8c" },
  { pyramid: "7s / 4d 9c / Tc 5h 8s / 4h 9s 3d -", waste: "6c" },
  { pyramid: "Ks / 6d 7c / 4h 9s - / - Kh - -" },
  { pyramid: "Kc / Ah Qc / 2h Js - / Ad Qs - -" },
  { pyramid: "Jd / 6s 7h / 4s 8h -", stock: "9d 5c 2s" },
  { pyramid: "3h / Qd 5s / 7c 9h 2d", stock: "Tc 6h 4s Jc Ad 8c" },
  { pyramid: "6c / Ad 8h / 9s - -", waste: "4d 5c Qh", stock: "7s" },
  { pyramid: "4c / Kd 6s / Jh 8d Ac / 3s Td Kh 5c", stock: "2s 7d Qs 9h" },
  { pyramid: "5h / Qc Ad / 7s 9c -", stock: "8s 4h 6d", rules: "king-tut" },
];

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.match(/[^\s/]+/g) ?? [];

/**
 * A deal, and the moves that bring it to an ending. The cards that have gone lie first in the stock, and
 * their partners fill the pyramid from the bottom up.
 * @param {Ending} ending
 */
function compose({ pyramid, waste = "", stock = "", rules: name = "king-tut-draw-1" }) {
  const rules = rulesNamed(name);
  const laid = wordsOf(pyramid);
  const kept = wordsOf(`${waste} ${stock}`);
  const gone = PACK.filter((card) => !laid.includes(card) && !kept.includes(card));
  const kings = gone.filter((card) => cardValue(card) === KING);
  // The pack is in order of rank, so partners lie equally far from its two ends.
  const others = gone.filter((card) => !kings.includes(card));
  const pairs = others
    .slice(0, others.length / 2)
    .map((low, at) => [low, others[others.length - 1 - at]]);
  const withWaste = pairs.splice(0, rules.layout.stockSize - kept.length - kings.length);
  const spent = [...kings, ...withWaste.map(([low]) => low)].reverse();
  const filling = [...pairs.flat(), ...withWaste.map(([, high]) => high)];
  const layout = rules.layout.slots.map((_, slot) =>
    PACK.includes(laid[slot]) ? laid[slot] : filling.pop(),
  );
  /** @type {(cards: Card[]) => string[]} */
  const drawing = (cards) => Array(cards.length / rules.draw).fill(DRAW);
  return History.replay(rules, parseDeal([...layout, ...spent, ...kept].join("")), [
    ...drawing(spent),
    ...kings,
    ...[...pairs, ...withWaste].map((pair) => removing(...pair)),
    ...drawing(wordsOf(waste)),
  ]);
}

export const lesson = () => ENDINGS.map(compose);
