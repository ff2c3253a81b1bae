import { formatBoard, type Board } from '@2048/core';

export const lines = (...parts: (string | string[])[]): string => parts.flat().join('\n');

/** A 4×4 board in each of the ways that people and programs write one. */
export function layoutsOf(board: Board): Record<string, string> {
  /** The board's rows with that separator, mark for an empty cell, and text on either side. */
  function rows(separator: string, empty = '0', left = '', right = ''): string[] {
    return board.map((row) => left + row.map((value) => value || empty).join(separator) + right);
  }
  const ruled = (rule: string, body: string[]): string =>
    lines(rule, body.join(`\n${rule}\n`), rule);
  const spelt = (spell: (value: number) => string, separator: string): string =>
    lines(board.map((row) => row.map(spell).join(separator)));
  const grouped = (mark: string, separator: string): string =>
    lines(rows(separator)).replace('1024', `1${mark}024`);

  const ROWS = lines(rows(' '));
  const BARS = rows(' | ', ' ', '| ', ' |');
  const LIST = formatBoard(board, 'list');
  const GRID = formatBoard(board, 'grid');
  const JSON_LIST = JSON.stringify(board);

  return {
    list: LIST,
    'list with dots': LIST.replace(/^0$/gm, '.'),
    'list with commas': LIST.replaceAll('\n', ',\n'),
    'list with trailing tabs': LIST.replaceAll('\n', '\t\n'),
    'list in groups': lines(rows('\n', '0', '', '\n')),
    rows: ROWS,
    dashes: lines(rows(' ', '-')),
    'long dashes': lines(rows(' ', '—')),
    'wide underscores': lines(rows(' ', '____')),
    'wide dashes between bars': lines(rows('|', '----', '|', '|')),
    'middle dots': lines(rows('  ', '·')),
    'tab-indented rows': lines(rows(' ', '0', '\t')),
    'doubled tabs': lines(rows('\t\t')),
    'commas and tabs': lines(rows(',\t')),
    'tabs with blanks': lines(rows('\t', '')),
    'commas with blanks': lines(rows(',', '')),
    'bars with blanks': lines(rows('|', '')),
    'trailing commas': lines(rows(', ', '0', '', ',')),
    'commas between rows': rows(', ').join(',\n'),
    'spare spreadsheet rows': lines('Report;;;', ';;;', rows(';'), ';;;'),
    'Markdown, blank header': lines('| | | | |', '|-|-|-|-|', rows('|', '0', '|', '|')),
    'separator hint': lines('sep=;', rows(';', '')),
    'column names': lines('a,b,c,d', rows(',')),
    'data frame': lines(
      '   0  1  2  3',
      rows('  ').map((row, index) => `${index}  ${row}`),
    ),
    'data frame as CSV': lines(
      ',0,1,2,3',
      rows(',').map((row, index) => `${index},${row}`),
    ),
    'bars only at the sides': lines('+---------+', rows(' ', '.', '| ', ' |'), '+---------+'),
    'spare cells between borders': lines(rows('|', '_', '|', '||'), '||||||'),
    'bracketed cells': lines(rows('][', '  ', '[', ']')),
    'quoted mail': lines(rows(' ', '0', '> ')),
    'labelled rows': lines(rows(' ').map((row, index) => `Row ${index + 1}: ${row}`)),
    'side captions': ROWS.replace('\n', '   Moves: 0\n').concat('  # last row'),
    'one line': rows(' ').join(' '),
    'one line with a last comma': `${rows(',').join(',')},`,
    slashes: rows(' ').join(' / '),
    grid: GRID,
    'grid of single lines': ruled('+---+---+---+---+', BARS),
    'grid of dashes': ruled('-----------------', BARS),
    'grid of underscores': lines(BARS.flatMap((row) => [row, '|____|____|____|____|'])),
    'grid with no frame': rows(' | ', ' ').join('\n---+---+---+---\n'),
    'box drawing': lines('┌─┬─┐', rows('│', ' ', '│', '│').join('\n├─┼─┤\n'), '└─┴─┘'),
    'double box drawing': lines('╔═╤═╗', rows('│', ' ', '║', '║'), '╚═╧═╝'),
    'boxed title': lines('+------+', '| 2048 |', ruled('+-+-+-+-+', BARS)),
    'Markdown, first row as header': lines(BARS.toSpliced(1, 0, '|:-:|:-:|:-:|:-:|')),
    'Markdown, short rule': lines(BARS.toSpliced(1, 0, '|-|-|-|-|')),
    'Markdown, lettered header': lines('| A | B | C | D |', '|---|---|---|---|', BARS),
    'Markdown, lettered header and short rule': lines('| A | B | C | D |', '|-|-|-|-|', BARS),
    'Markdown, numbered header': lines('| 1 | 2 | 3 | 4 |', '|---|---|---|---|', BARS),
    'Markdown, bold tile': lines(BARS).replace('1024', '**1024**'),
    JSON: JSON_LIST,
    'indented JSON': JSON.stringify(board, null, 2),
    'flat JSON': JSON.stringify(board.flat(), null, 2),
    'JSON in a string': JSON.stringify(JSON_LIST),
    'JSON with null': JSON_LIST.replace(/\b0\b/g, 'null'),
    'JSON of strings': JSON.stringify(board.map((row) => row.map((value) => `${value || ''}`))),
    'JSON object': `{"board": ${JSON_LIST}}`,
    Python: lines('board = [', rows(', ', 'None', '    [', '],  # a row'), ']'),
    'Python dictionary': `{'grid': ${JSON_LIST}, 'done': False}`,
    'Python tuples': `(${rows(', ', '0', '(', ')').join(', ')})`,
    'NumPy print': `[${rows('. ', '0', '[ ', '.]').join('\n ')}]`,
    'NumPy repr': `Out[2]: array([${rows(', ', '0', '[', ']').join(',\n  ')}], dtype=int32)`,
    'NumPy scalars': JSON_LIST.replace(/\d+/g, 'np.int64($&)'),
    'NumPy savetxt': spelt((value) => value.toExponential(18), ' '),
    C: `int board[4][4] = {${rows(', ', '0', '{', '}').join(', ')}};`,
    MATLAB: `[${rows(' ').join('; ')}]`,
    decimals: spelt((value) => value.toFixed(1), ','),
    'decimal commas': spelt((value) => `${value},00`, ';'),
    'quoted cells': spelt((value) => `"${value ? value.toLocaleString('en') : ''}"`, ','),
    'quoted rows': lines(rows(' ', '0', '"', '"')),
    'curly quotes': spelt((value) => `“${value}”`, ' '),
    'zero-padded': spelt((value) => String(value).padStart(4, '0'), ' '),
    'thousands commas among commas': grouped(',', ','),
    'thousands spaces among spaces': grouped('\u202f', ' '),
    'thousands points': grouped('.', ';'),
    'thousands apostrophes': grouped('’', '\t'),
    'full-width': lines(rows('，')).replace(/\d/g, (digit) =>
      '０１２３４５６７８９'.charAt(+digit),
    ),
    'ideographic spaces': lines(rows('\u3000')),
    'colour codes on every cell': spelt(
      (value) => `\x1b[1;38;5;202m${value}\x1b[0m\x1b[39m\x1b[49m\x1b[K`,
      ' ',
    ),
    'colour codes with no escape': spelt((value) => `[1;33m${value}[0m`, ' '),
    aligned: spelt((value) => String(value).padStart(6), ''),
    'k tiles': spelt((value) => (value < 1024 ? String(value || '_') : `${value / 1024}k`), ' '),
    'K tiles in Markdown': lines(BARS.toSpliced(1, 0, '|---|---|---|---|')).replaceAll(
      '1024',
      '1K',
    ),
    'a marked tile': ruled('-----------------', rows(' | ', '0', '| ', ' |')).replace(
      /[1-9]\d*/,
      '> $& <',
    ),
    'a marked tile among spaces': ROWS.replace(/[1-9]\d*/, '> $& <'),
    'underscore padding': lines(
      ' ___________________',
      board.map((row) => `|${row.map((value) => String(value || '').padStart(4, '_')).join('|')}|`),
    ),
    'underscore padding among spaces': spelt((value) => String(value || '').padEnd(5, '_'), ' '),
    'colour codes': GRID.replace(/\d+/g, '\x1b[1;33m$&\x1b[0m'),
  };
}
