// A network's weights are whole numbers, kept as text. Most are a character each, and one that is
// too far from `FIRST_WEIGHT` for that is a number in brackets. Many are for boards that play never
// meets, and are still as they began: a run of those is written as its length.

/** What every weight begins as. It is hopeful, so that learning tries what it has not seen. */
export const FIRST_WEIGHT = 8;
/** The character for that weight. The next character is for one more. */
export const UNMOVED = 'i';

export function readWeights(text: string): number[] {
  const spelledOut = text.replace(
    /(\(.*?\))|\d+/g,
    (run, bracketed?: string) => bracketed ?? UNMOVED.repeat(Number(run)),
  );
  return Array.from(spelledOut.match(/\(.*?\)|./g) ?? [], (weight) =>
    weight.length > 1
      ? Number(weight.slice(1, -1))
      : FIRST_WEIGHT + weight.charCodeAt(0) - UNMOVED.charCodeAt(0),
  );
}
