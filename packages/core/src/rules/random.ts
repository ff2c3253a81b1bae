// Saves hold a seed and moves, so a change to any constant here would change every saved game.

/** Names one sequence of new tiles. `42` and `'42'` name the same one. */
export type Seed = string | number;

/**
 * 32-bit FNV-1a (Fowler, Noll and Vo) over UTF-16 code units, from 0 to 2^32 − 1. It is the same in
 * every release. It catches damage, and is no defence against forgery.
 */
export function hashText(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum >>> 0;
}

/** The generator's next state: a counter that strides by the golden ratio. */
export function advance(random: number): number {
  return (random + 0x9e3779b9) | 0;
}

/** A state's fraction in [0, 1), scrambled by the finaliser of Austin Appleby's MurmurHash3. */
export function fraction(random: number): number {
  let bits = Math.imul(random ^ (random >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
