import { isCell } from './cell.js';
import type { Line } from './lines.js';

const DRAWING = /^[-=+|,;">:_~*#.·•∙⋅・□'\\/\s─-▟]*$/;
const CORNERS = /^ *\+.*\+ *$/;
const STROKE = /---|___/;
const SEPARATORS = [/\|/, /,/, /;/, /\t/, /[^\s|,;] +[^\s|,;]/];

/** Makes a test that tells drawing from a row of empty cells, by how the rows with tiles are written. */
export function ruleTest(lines: readonly Line[]): (line: Line) => boolean {
  const tiled = lines.filter(({ kind, text }) => kind !== 'caption' && /\d/.test(text));
  const sample = tiled.map(({ text }) => text).join('\n') || '|';
  const separators = SEPARATORS.filter((separator) => separator.test(sample));
  const spellsWithStrokes = /---|__/.test(sample);

  return ({ kind, text, cells }) => {
    if (!DRAWING.test(text)) return false;
    const marks = cells.filter(Boolean);
    const isDividedAlike = separators.some((separator) => separator.test(text));
    if (marks.length === 0) return kind === 'row' && !isDividedAlike;
    // A rule may have run into a row of blanks.
    if (/\| *\| *\|/.test(text)) return false;
    const mayBeCells = spellsWithStrokes && isDividedAlike && marks.length > 1;
    const strokes = marks.filter((mark) => !isCell(mark) || (STROKE.test(mark) && !mayBeCells));
    // A typo in a row of empty cells makes one short stroke at most.
    return CORNERS.test(text) || (marks.join('').length > 2 && strokes.length * 2 >= marks.length);
  };
}
