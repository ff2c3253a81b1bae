import type { Outcome, Player } from './play.js';

const COLUMNS = [
  'Player',
  'Games',
  'Mean score ± s.e.',
  'ms a move',
  'CPU ms',
  'Games that reach a tile',
];

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

function meanWithError(scores: readonly number[]): string {
  const count = scores.length;
  const mean = sum(scores) / count;
  if (count < 2) return whole(mean);
  const variance = sum(scores.map((score) => (score - mean) ** 2)) / (count - 1);
  return `${whole(mean)} ± ${whole(Math.sqrt(variance / count))}`;
}

/** From the largest tile that every game reaches to the largest that any does. */
function tileShares(topTiles: readonly number[]): string {
  const shares: string[] = [];
  for (let tile = Math.min(...topTiles); tile <= Math.max(...topTiles); tile *= 2) {
    const reached = topTiles.filter((top) => top >= tile).length;
    shares.push(`${tile}: ${whole((100 * reached) / topTiles.length)}%`);
  }
  return shares.join(', ');
}

function toRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** The head of a Markdown table. */
export const tableHead = `${toRow(COLUMNS)}\n${toRow(COLUMNS.map(() => '---'))}`;

export function tableRow(player: Player, outcomes: readonly Outcome[]): string {
  const capped = outcomes.filter((outcome) => outcome.capped).length;
  const moves = sum(outcomes.map((outcome) => outcome.moves));
  return toRow([
    player,
    capped > 0 ? `${outcomes.length} (${capped} stopped)` : `${outcomes.length}`,
    meanWithError(outcomes.map(({ score }) => score)),
    (sum(outcomes.map(({ thinkingMs }) => thinkingMs)) / moves).toFixed(2),
    (sum(outcomes.map(({ cpuMs }) => cpuMs)) / moves).toFixed(2),
    tileShares(outcomes.map(({ topTile }) => topTile)),
  ]);
}
