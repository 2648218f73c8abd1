/** Ids. `crypto.randomUUID` is missing on plain HTTP, so these do without. */

import { sha1 } from "./sha1.js";

/** @param {Iterable<number>} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {string} digits At least 32, in hexadecimal.
 * @param {4 | 5} version Random, or made from a name.
 */
function asUuid(digits, version) {
  const variant = (8 + (Number.parseInt(digits[16], 16) % 4)).toString(16);
  const groups = [
    digits.slice(0, 8),
    digits.slice(8, 12),
    version + digits.slice(13, 16),
    variant + digits.slice(17, 20),
    digits.slice(20, 32),
  ];
  return groups.join("-");
}

/** @param {number} bytes */
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

export const newGameId = () => asUuid(randomHex(16), 4);

/**
 * The id of a branch as a game of its own: the same UUID that `Submission.fork` gives it on the
 * server. So two tabs, or a tab and an import, that meet one conflict make one fork.
 * @param {{id: string, rules: string, deal: string, log: string}} game
 */
export function forkId({ id, rules, deal, log }) {
  const namespace = (id.match(/[0-9a-f]{2}/g) ?? []).map((byte) => Number.parseInt(byte, 16));
  const branch = new TextEncoder().encode(`${rules} ${deal} ${log}`);
  return asUuid(hex(sha1([...namespace, ...branch])), 5);
}
