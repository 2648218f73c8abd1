/** Ids. `crypto.randomUUID` and `crypto.subtle` are missing on plain HTTP, so these do without. */

/** @param {Iterable<number>} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} digits */
const asUuid = (digits) => digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");

/** @param {number} bytes */
export const randomHex = (bytes) => hex(crypto.getRandomValues(new Uint8Array(bytes)));

export const newGameId = () => asUuid(randomHex(16));

const FNV_BASIS = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;

/**
 * The same text always gives the same id, by the 128-bit FNV-1a hash.
 * @param {string} text
 */
export function gameIdFor(text) {
  let hash = FNV_BASIS;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * FNV_PRIME);
  }
  return asUuid(hash.toString(16).padStart(32, "0"));
}
