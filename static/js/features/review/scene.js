/** What the review's screens hand to its panel. */

/** @import { Card } from "../../engine/cards.js" */
/** @import { Move } from "../../engine/moves.js" */
/** @import { Doom } from "../../solver/doom.js" */
/** @import { Regrouping } from "../../solver/threes.js" */
/** @import { TurningPoint } from "../../solver/turning-point.js" */
/** @import { Words } from "../../words/cards.js" */

/** @typedef {{ label: string, run: () => void }} Button */

/**
 * @typedef {object} Timeline
 * @property {number} steps
 * @property {TurningPoint} point
 * @property {number[]} [dots]
 */

/**
 * @typedef {object} Scene
 * @property {readonly Move[]} moves They lead to the position on the board.
 * @property {Words} [title] It stands where there is no timeline.
 * @property {Timeline} [timeline]
 * @property {Words[]} lines
 * @property {boolean} [busy] The search has yet to answer.
 * @property {Regrouping} [threes]
 * @property {{ more?: Button, show?: Button, main?: Button }} buttons
 * @property {Move} [right] The move to tick.
 * @property {Move} [wrong] The move to cross out.
 * @property {Move} [doubtful] One to point out without blame.
 * @property {readonly Card[]} [doomed] They can never all leave.
 * @property {readonly Card[]} [atRisk] Cards to tint.
 * @property {Doom | null} [tagged] A reason to pin to its cards, fate by fate.
 */

/**
 * @typedef {object} Screen
 * @property {() => Scene} scene
 * @property {(steps: number) => void} [stepBy]
 * @property {(step: number) => void} [slideTo] The slider speaks for itself.
 * @property {() => void} [playOrPause]
 * @property {() => void} [leave] Another screen is taking its place, or the review is closing.
 */

export {};
