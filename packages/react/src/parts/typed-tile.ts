/** Every tile that a 4×4 board can make. */
export const PALETTE: readonly number[] = Array.from({ length: 17 }, (_, rank) => 2 << rank);

/** The largest tile that `importGame` reads, so that an edited board can be pasted back. */
const MAX_TILE = 2 ** 101;

/** What a cell holds after a key, and the digits that a further one would add to. */
export interface Typed {
  readonly value: number;
  readonly digits: string;
}

/**
 * Digits choose the smallest tile that begins with them, so that 1 is 16, and a 0 after it 1024.
 * Plus and minus double and halve. Any other key gives nothing.
 */
export function typeKey({ value, digits }: Typed, key: string): Typed | undefined {
  if (key === '+' || key === '=') return { value: Math.min(value * 2 || 2, MAX_TILE), digits: '' };
  if (key === '-') return { value: value > 2 ? value / 2 : 0, digits: '' };
  if (/^\d$/.test(key)) {
    for (const start of [digits + key, key]) {
      const tile = PALETTE.find((each) => `${each}`.startsWith(start));
      if (tile) return { value: tile, digits: start };
    }
  }
  return ['0', 'Delete', 'Backspace'].includes(key) ? { value: 0, digits: '' } : undefined;
}
