import { isCell } from './cell.js';
import type { Line } from './lines.js';

const DRAWING = /^[-=+|,;">$:_~*#.'`\\/\s─-▟]*$/;
const SEPARATORS = [/\|/, /,/, /;/, /\t/, /[^\s|,;] +[^\s|,;]/];
/** What the rows of a board with no tile are taken to look like. */
const EMPTY_GRID = '| |';

/** Makes a test that tells a rule from a row of empty cells, by how the rows with tiles are written. */
export function ruleTest(lines: readonly Line[]): (line: Line) => boolean {
  const tiled = lines.filter(({ kind, text }) => kind !== 'caption' && /\d/.test(text));
  const sample = tiled.map(({ text }) => text).join('\n') || EMPTY_GRID;
  const separators = SEPARATORS.filter((separator) => separator.test(sample));
  const hasLongMarks = /---|__/.test(sample);

  return ({ kind, text, cells }) => {
    if (!DRAWING.test(text)) return false;
    const pieces = cells.filter(Boolean);
    const isDividedAlike = separators.some((separator) => separator.test(text));
    // `;;;` is a row only among rows with semicolons.
    if (pieces.length === 0) return kind === 'row' && !isDividedAlike;
    // A rule has run into a row of blanks: `+---+| | |`.
    if (/\| *\| *\|/.test(text)) return false;
    // `|____|____|` is a row only among rows such as `|___2|____|`.
    const mayBeCells = hasLongMarks && isDividedAlike && pieces.length > 1;
    const drawn = pieces.filter(
      (piece) => !isCell(piece) || (/---|___/.test(piece) && !mayBeCells),
    );
    // One typo in a row of empty cells, as in `- + - -`, draws too little to make a rule.
    const isMostlyDrawn = drawn.length * 2 >= pieces.length && pieces.join('').length > 2;
    return isMostlyDrawn || /^ *\+.*\+ *$/.test(text);
  };
}
