/** Ids. `crypto.randomUUID` is missing on plain HTTP, so these do without. */

/** @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** A random UUID, of version 4. */
export function newGameId() {
  const digits = randomHex(16);
  const variant = (8 + (Number.parseInt(digits[16], 16) % 4)).toString(16);
  const groups = [
    digits.slice(0, 8),
    digits.slice(8, 12),
    `4${digits.slice(13, 16)}`,
    variant + digits.slice(17, 20),
    digits.slice(20, 32),
  ];
  return groups.join("-");
}
