import type { Position, Table } from '../reading.js';
import { Refused } from '../refusals.js';
import { toTable } from '../table.js';
import { bare } from '../text/cell.js';
import { ensureClosed, unquotings } from '../brackets.js';
import { readScore } from '../position.js';
import { scoreIn } from '../text/captions.js';

/** Parsed JSON in which every number and word is a string, so that no digit is lost. */
type Json = string | Json[] | { [key: string]: Json };

const OPENING = /\{\s*(?:\\[nrt]\s*)*(?:\\*["']|\/\/|(?:grid|board|score|over|won|keepPlaying) ?:)/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^']*'?|\/\/.*|[\w.+-]+/g;

/** Reads JSON, and the looser objects that JavaScript and Python print. */
function parse(text: string): Json | undefined {
  const json = text.replace(TOKEN, (token) => {
    if (token.startsWith('//')) return '';
    return token.startsWith('"') ? token : JSON.stringify(bare(token));
  });
  try {
    return JSON.parse(json.replace(/,\s*(?=[\]}])/g, ''));
  } catch {
    return undefined;
  }
}

function field(object: Json | undefined, ...names: string[]): Json | undefined {
  if (typeof object !== 'object' || Array.isArray(object)) return undefined;
  const found = Object.entries(object).filter(([key]) => names.includes(key.toLowerCase()));
  if (found.length > 1) throw new Refused('several-boards');
  return found[0]?.[1];
}

function textOf(value: Json | undefined): string {
  return typeof value === 'string' ? value.trim() : (JSON.stringify(value) ?? '');
}

function originalCell(tile: Json, x: number, y: number): string {
  if (/^(?:null|none)$/i.test(textOf(tile))) return '0';
  const value = field(tile, 'value');
  const position = field(tile, 'position');
  const isAt = (axis: string, index: number): boolean => Number(field(position, axis)) === index;
  if (!value || (position && !(isAt('x', x) && isAt('y', y)))) throw new Refused('damaged');
  // The original writes an empty cell as `null`, so a tile with no value is damage.
  if (!/\d/.test(textOf(value))) throw new Refused('damaged');
  return textOf(value);
}

/** The original game keeps `cells[x][y]`: a list of columns. */
function originalTable(grid: Json): Table {
  const cells = field(grid, 'cells');
  if (!Array.isArray(cells) || !cells.every((column) => Array.isArray(column))) {
    throw new Refused('damaged');
  }
  const size = Number(field(grid, 'size') ?? cells.length);
  if (!Number.isInteger(size)) throw new Refused('damaged');
  if ([cells, ...cells].some(({ length }) => length !== size)) {
    throw new Refused('wrong-size', { rows: size, cols: size });
  }
  return cells.map((_, y) => cells.map((column, x) => originalCell(column[y] ?? '', x, y)));
}

/** A flat list is a square, unless the object says how many columns it has. */
function listTable(list: Json[], cols: number): Table {
  if (list.every((row) => Array.isArray(row))) return list.map((row) => row.map(textOf));
  const cells = list.map(textOf);
  return Number.isInteger(cols) && cols > 0 ? toTable(cells, cols) : [cells];
}

/** The score in a field with another name, such as `points`, or in a caption beside the object. */
function scoreAround(text: string, table: Table): Omit<Position, 'table'> {
  const withoutLists = text.replace(/\[[^[\]]*\]/g, (list) => list.replace(/[^\n]+/g, ''));
  const captions = withoutLists
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line }));
  return scoreIn(captions, table);
}

function readState(state: Json | undefined, text: string): Position {
  const grid = field(state, 'grid', 'board');
  // An object that is not the original's is another program's sound data, and not a damaged save.
  const isKnown =
    Array.isArray(grid) || field(state, 'keepplaying') || /"value"/i.test(textOf(grid));
  if (typeof grid !== 'object' || !isKnown) throw new Refused('no-board');
  const isSet = (flag: string): boolean => /^true$/i.test(textOf(field(state, flag)));
  const table = Array.isArray(grid)
    ? listTable(grid, Number(textOf(field(state, 'cols'))))
    : originalTable(grid);
  const score = field(state, 'score') ?? field(state, 'currentscore');
  return {
    table,
    ...(score === undefined ? scoreAround(text, table) : { score: readScore(textOf(score)) }),
    paused: isSet('won') && !isSet('keepplaying'),
  };
}

/** Reads the original game's `gameState`, or an object with a `board`. Null if there is no object. */
export function readObject(text: string): Position | null {
  if (!OPENING.test(text)) return null;
  const layers = unquotings(text);
  const object = layers.map(parse).find((parsed) => parsed !== undefined);
  if (object === undefined) {
    ensureClosed(text);
    throw new Refused(/\b(?:grid|board)\b/i.test(text) ? 'damaged' : 'no-board');
  }
  // A dump of the whole of the browser's storage holds the state as a string.
  const stored = field(object, 'gamestate') ?? object;
  return readState(typeof stored === 'string' ? parse(stored) : stored, text);
}
