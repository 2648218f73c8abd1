/** Finding and filling the elements that the templates promise. */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export const every = (selector, within = document) =>
  /** @type {T[]} */ ([...within.querySelectorAll(selector)]);

/**
 * The nearest element around an event's target that matches.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 */
export const around = (event, selector) =>
  /** @type {T | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);

/**
 * Leaves equal text alone, since a rewrite costs a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * What Django's `json_script` put on the page.
 * @param {string} id
 */
export const embedded = (id) => JSON.parse(one(`#${id}`).textContent ?? "null");
