// Backups of made-up results, for what needs more games than a test has time to play.
import type { Reason } from '@2048/solver';
import type { KeptTurningPoint, ReviewSummary } from '../src/games/review/summary.js';

const DAY = 86_400_000;

/** The kind of a turning point's reason, and the chance that it cost. */
export type Slip = readonly [
  kind: 'corner' | 'anchor' | 'order' | 'trapped' | 'outlook',
  cost: number,
];

export interface PastGame {
  readonly tile: number;
  /** Without it, the game has not been reviewed. */
  readonly accuracy?: number;
  readonly slips?: readonly Slip[];
  readonly side?: number;
}

export function turningPointOf([kind, cost]: Slip): KeptTurningPoint {
  const reason: Reason = { kind, tile: 8, against: 'up', cells: [2], leavesCorner: null };
  const board = [
    [0, 0],
    [8, 2],
  ];
  const moves = { played: 'up', best: 'right', chance: 1 - cost, bestChance: 1 } as const;
  return { position: 9, board, score: 16, reason, example: '', ...moves };
}

function summaryWith(accuracy: number, slips: readonly Slip[]): ReviewSummary {
  const judged = { strength: 'casual', horizon: 150, fourChance: 0.1 } as const;
  return {
    ...judged,
    accuracy,
    chances: [],
    setbacks: [],
    turningPoints: slips.map(turningPointOf),
  };
}

/** One game a day, oldest first, up to `until`. */
export function backupOf(past: readonly PastGame[], until: number): string {
  const games = past.map(({ tile, accuracy, slips = [], side = 4 }, index) => {
    const playedAt = until - (past.length - 1 - index) * Math.min(DAY, until / past.length);
    const result = { score: 11 * tile + 4 * (index % 100), tile, won: tile >= 2048 };
    return {
      ...result,
      id: `past ${index}`,
      slot: `${side}x${side}-classic`,
      save: '',
      startedAt: playedAt,
      playedAt,
      clock: { ms: 0 },
      edits: [],
      rows: side,
      cols: side,
      preset: 'classic',
      mode: 'classic',
      seed: `past ${index}`,
      inHand: false,
      counted: true,
      result,
      splits: {},
      review:
        accuracy === undefined ? undefined : { judge: 1, summary: summaryWith(accuracy, slips) },
    };
  });
  return JSON.stringify({ format: '2048-backup', version: 2, notes: [], games });
}
