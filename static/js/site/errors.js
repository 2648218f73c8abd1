/** Keeps a fault in one feature from stopping the game, or its saving. */

/**
 * An error is still reported as uncaught, but the caller goes on. Safari 15 lacks `reportError`.
 * @param {() => unknown} work
 */
export function isolate(work) {
  try {
    work();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}
