/** Dragging a card onto its partner, by mouse, pen or finger. */

import { cardsOf, removing } from "../engine/moves.js";
import { canPick } from "../game/taps.js";
import { around, every, one } from "../site/dom.js";
import { explain } from "../words/refusals.js";
import { attempt } from "./commands.js";
import { say } from "./say.js";

/** @import { Selection } from "./selection.js" */
/** @import { Change, Table } from "../game/table.js" */

/**
 * @typedef {object} Grip
 * @property {number} pointer
 * @property {HTMLElement} element
 * @property {string} card
 * @property {{x: number, y: number}} from
 * @property {boolean} carried It has been further from home than a tremble would take it.
 * @property {DOMRect | null} home Where the card lay, once it has begun to move.
 */

export const THRESHOLD_PX = 6;
/** A card let go within this share of its width from home was tapped by an unsteady hand. */
const TREMBLE = 0.25;
const ENOUGH_OVERLAP = 0.12;

export class Drag {
  /** @type {Grip | null} */
  #grip = null;
  #swallowClick = false;
  #table;
  #selection;

  /**
   * @param {Table} table
   * @param {Selection} selection
   */
  constructor(table, selection) {
    this.#table = table;
    this.#selection = selection;
    const board = one("#board");
    addEventListener("pointerdown", (event) => this.#take(event));
    addEventListener("pointermove", (event) => this.#carry(event));
    addEventListener("pointerup", (event) => this.#drop(event));
    addEventListener("pointercancel", ({ pointerId }) => {
      if (pointerId === this.#grip?.pointer) this.cancel();
    });
    addEventListener("blur", () => this.cancel());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    board.addEventListener("contextmenu", (event) => this.#grip && event.preventDefault());
    board.addEventListener("click", (event) => this.#filterClick(event), { capture: true });
  }

  /** @param {Change} change */
  follow({ table, moved }) {
    if (moved || !table.live) this.cancel();
  }

  cancel() {
    const grip = this.#grip;
    this.#grip = null;
    if (!grip?.home) return;
    grip.element.removeAttribute("data-dragged");
    grip.element.style.removeProperty("translate");
    outline(null);
  }

  /** @param {PointerEvent} event */
  #take(event) {
    if (!event.isPrimary) return;
    this.cancel();
    this.#swallowClick = false;
    const element = around(event, "#board .card");
    const card = element?.dataset.card;
    if (event.button || !card || !this.#table.live || !canPick(this.#table.position, card)) return;
    const from = { x: event.clientX, y: event.clientY };
    this.#grip = { pointer: event.pointerId, element, card, from, carried: false, home: null };
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const grip = this.#grip;
    if (grip?.pointer !== event.pointerId) return;
    const { x, y, distance } = travel(grip, event);
    if (!grip.home && distance < THRESHOLD_PX) return;
    grip.home ??= grip.element.getBoundingClientRect();
    grip.carried ||= !trembled(grip, grip.home, event);
    this.#swallowClick = true;
    grip.element.dataset.dragged = "";
    grip.element.style.translate = `${x}px ${y}px`;
    outline(this.#landing(grip, grip.home, event)?.element ?? null);
  }

  /** @param {PointerEvent} event */
  #drop(event) {
    const grip = this.#grip;
    if (grip?.pointer !== event.pointerId) return;
    if (!grip.home) return this.cancel();
    const landing = this.#landing(grip, grip.home, event);
    const refusal = landing ? null : this.#refusal(grip, event);
    this.cancel();
    if (landing) attempt(this.#table, landing.move);
    else if (trembled(grip, grip.home, event)) this.#putBack(grip);
    else if (refusal) say(explain(refusal));
  }

  /**
   * A tremble is a tap. A card that was carried away and brought back was not meant to go.
   * @param {Grip} grip
   */
  #putBack({ card, carried }) {
    if (!carried) this.#selection.tap(card);
  }

  /**
   * The legal target that the card, or the pointer, is most over.
   * @param {Grip} grip
   * @param {DOMRect} home
   * @param {PointerEvent} event
   */
  #landing(grip, home, event) {
    if (trembled(grip, home, event)) return undefined;
    const moves = this.#table.position.removals().filter((move) => move.includes(grip.card));
    const targets = moves.map((move) => {
      const partner = cardsOf(move).find((card) => card !== grip.card);
      const element = one(partner ? `#card-${partner}` : ".slot-removed");
      return { move, element, cover: coverage(grip, home, event, element) };
    });
    return targets
      .filter(({ cover }) => cover > ENOUGH_OVERLAP)
      .sort((a, b) => b.cover - a.cover)[0];
  }

  /**
   * @param {Grip} grip
   * @param {PointerEvent} event
   */
  #refusal({ card, element }, { clientX, clientY }) {
    const under = document
      .elementsFromPoint(clientX, clientY)
      .find((other) => other !== element && other.matches(".card, .slot-removed"));
    if (!under) return null;
    const other = under.getAttribute("data-card");
    return this.#table.position.refusal(other ? removing(card, other) : card);
  }

  /** @param {MouseEvent} event */
  #filterClick(event) {
    // A click with no count came from a key or a screen reader, never from the end of a drag.
    if (!this.#swallowClick || !event.detail) return;
    this.#swallowClick = false;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @type {(grip: Grip, event: PointerEvent) => {x: number, y: number, distance: number}} */
function travel({ from }, { clientX, clientY }) {
  const x = clientX - from.x;
  const y = clientY - from.y;
  return { x, y, distance: Math.hypot(x, y) };
}

/** @type {(grip: Grip, home: DOMRect, event: PointerEvent) => boolean} */
const trembled = (grip, home, event) => travel(grip, event).distance < TREMBLE * home.width;

/**
 * The share of the dragged card that lies over a target, plus one if the pointer does.
 * @type {(grip: Grip, home: DOMRect, event: PointerEvent, target: Element) => number}
 */
function coverage(grip, home, event, target) {
  const { x, y } = travel(grip, event);
  const box = target.getBoundingClientRect();
  const wide = Math.min(home.right + x, box.right) - Math.max(home.left + x, box.left);
  const high = Math.min(home.bottom + y, box.bottom) - Math.max(home.top + y, box.top);
  const { clientX, clientY } = event;
  const inside =
    clientX > box.left && clientX < box.right && clientY > box.top && clientY < box.bottom;
  const share = (Math.max(wide, 0) * Math.max(high, 0)) / (home.width * home.height);
  return inside ? share + 1 : share;
}

/** @param {Element | null} target */
function outline(target) {
  for (const element of every("[data-target]")) {
    if (element !== target) element.removeAttribute("data-target");
  }
  target?.toggleAttribute("data-target", true);
}
