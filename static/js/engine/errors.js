/** What the engine throws. Each message is fit to show to a player. */
export class EngineError extends Error {}

/** Text that is not a card, a move, a deal or a rule set. */
export class NotationError extends EngineError {}

/** A well-written action that cannot be played here. */
export class IllegalMoveError extends EngineError {}
