import { FIRST_WEIGHT, UNMOVED } from '../src/search/weights/text.js';

/** The printable characters after the digits. */
const [LOWEST, HIGHEST] = [':'.charCodeAt(0), '~'.charCodeAt(0)];

/** The inverse of `readWeights`, but for rounding. */
export function writeWeights(weights: Float32Array): string {
  const characters = Array.from(weights, (weight) => {
    const code = UNMOVED.charCodeAt(0) + Math.round(weight - FIRST_WEIGHT);
    return code >= LOWEST && code <= HIGHEST
      ? String.fromCharCode(code)
      : `(${Math.round(weight)})`;
  });
  return characters.join('').replace(new RegExp(`${UNMOVED}{3,}`, 'g'), (run) => `${run.length}`);
}
