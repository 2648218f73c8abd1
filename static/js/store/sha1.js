/** SHA-1, in the letters of FIPS 180-4. Browsers offer theirs only on HTTPS, and never at once. */

const BLOCK_BYTES = 64;
const FIRST_HASH = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];

/** @type {(word: number, bits: number) => number} */
const rotated = (word, bits) => (word << bits) | (word >>> (32 - bits));

/** @param {number[]} bytes */
export function sha1(bytes) {
  const message = padded(bytes);
  let hash = FIRST_HASH;
  for (let start = 0; start < message.byteLength; start += BLOCK_BYTES) {
    const words = Array.from({ length: 16 }, (_, at) => message.getInt32(start + 4 * at));
    hash = withBlock(hash, words);
  }
  return hash.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/**
 * The bytes, then a one bit, zeros up to a whole block, and their length in bits.
 * @param {number[]} bytes
 */
function padded(bytes) {
  const message = new Uint8Array(BLOCK_BYTES * Math.ceil((bytes.length + 9) / BLOCK_BYTES));
  message.set([...bytes, 0x80]);
  const view = new DataView(message.buffer);
  view.setUint32(message.length - 4, 8 * bytes.length);
  return view;
}

/**
 * @param {number[]} hash
 * @param {number[]} w
 */
function withBlock(hash, w) {
  let [a, b, c, d, e] = hash;
  for (let t = 0; t < 80; t++) {
    w[t] ??= rotated(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
    const next = (rotated(a, 5) + mixed(t, b, c, d) + e + w[t]) | 0;
    [a, b, c, d, e] = [next, a, rotated(b, 30), c, d];
  }
  return [a, b, c, d, e].map((word, at) => (hash[at] + word) | 0);
}

/** @type {(t: number, b: number, c: number, d: number) => number} */
function mixed(t, b, c, d) {
  if (t < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (t < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (t < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}
