import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { readScore } from '../position.js';

const ROW_START = /^ *\d+:[01], ?\d+:[01],/m;

/** Reads the save of plibither8/2048.cpp: rows of `value:flag,` and then `[score:moves]`. */
export function readCppSave(text: string): Position | null {
  if (!ROW_START.test(text)) return null;
  const lines = text.split('\n').map((line) => line.trim());
  const rows = lines.filter((line) => /\d/.test(line) && !/\p{L}{3}/u.test(line));
  const totals = rows.at(-1)?.includes(',') ? undefined : rows.pop();
  // That game never leaves a cell blank, so a blank becomes `:`, to be refused as no tile.
  const table = rows.map((row) =>
    row
      .replace(/,$/, '')
      .split(',')
      .map((cell) => cell.trim().replace(/:[01]$/, '') || ':'),
  );
  // That game's boards are square, so fewer rows with no score below them are a part of one.
  if (!totals && table.length < (table[0]?.length ?? 0)) {
    throw new Refused('cut-off');
  }
  return { table, score: totals ? readScore(totals.replace(/^\[(.*):\d+\]$/, '$1')) : 0 };
}
