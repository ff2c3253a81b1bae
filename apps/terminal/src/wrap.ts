/** Stands between the items of a line, such as two keys. */
export const GAP = '   ';

/** Chinese, Japanese and Korean characters and emoji, which take two columns. */
const WIDE = /[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{3ffff}]/gu;

function widthOf(text: string): number {
  return text.replace(WIDE, '..').length;
}

/** Breaks a line between its items, or else between words, or else anywhere. */
export function wrap(text: string, columns: number): string[] {
  if (widthOf(text) < columns) return [text];
  const joint = [GAP, ' '].find((space) => text.includes(space)) ?? '';
  const pieces = joint
    ? text.split(joint).flatMap((part) => wrap(part, columns))
    : Array.from(text);
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${joint}${piece}`;
    if (lines.length > 0 && widthOf(longer) < columns) lines.splice(-1, 1, longer);
    else lines.push(piece);
  }
  return lines;
}
