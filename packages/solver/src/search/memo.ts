/** A transposition table: the values of the boards that a search has met, by two 32-bit keys. */
export interface Memo {
  /** Forgets everything, in constant time. */
  clear(): void;
  slotOf(keyA: number, keyB: number): number;
  holds(slot: number, keyA: number, keyB: number, depth: number): boolean;
  valueAt(slot: number): number;
  store(slot: number, keyA: number, keyB: number, depth: number, value: number): void;
}

const SLOT_BITS = 16;
/** The two keys, a stamp and the value. */
const SLOT_SIZE = 4;
/** `clear` begins a new era. A stamp is the era plus the depth, so eras differ by more than any depth. */
const ERA_STEP = 64;

export function createMemo(): Memo {
  const slots = new Float64Array(SLOT_SIZE << SLOT_BITS);
  let era = 0;
  return {
    clear(): void {
      era += ERA_STEP;
    },
    slotOf(keyA, keyB): number {
      const hash = Math.imul(Math.imul(keyA ^ (keyA >>> 15), 0x9e3779b1) ^ keyB, 0x85ebca6b);
      return (hash >>> (32 - SLOT_BITS)) * SLOT_SIZE;
    },
    holds(slot, keyA, keyB, depth): boolean {
      return slots[slot] === keyA && slots[slot + 1] === keyB && slots[slot + 2] === era + depth;
    },
    valueAt(slot): number {
      return slots[slot + 3] ?? 0;
    },
    store(slot, keyA, keyB, depth, value): void {
      slots[slot] = keyA;
      slots[slot + 1] = keyB;
      slots[slot + 2] = era + depth;
      slots[slot + 3] = value;
    },
  };
}
