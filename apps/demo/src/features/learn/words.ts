import { largestTile } from '@2048/core';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { Attempt } from './attempt.js';
import type { Step } from './step.js';

export function describeGoal({ goal }: Step): string {
  switch (goal.kind) {
    case 'make':
      return t`Make ${{ tile: goal.tile }}`;
    case 'corner':
      return t`Take the corner`;
    case 'lock':
      return t`Lock the bottom row`;
    case 'hold':
      return t`Keep the corner`;
  }
}

export function describeMovesLeft({ moves: limit }: Step, attempt: Attempt): string {
  if (limit === undefined) return t`Keep the corner`;
  const moves = limit - attempt.moves.length;
  return t`${plural(moves, { one: '# move left', other: '# moves left' })}`;
}

/** What went wrong in a failed attempt. */
export function describeFailure({ tempting }: Step, { status, moves, game }: Attempt): string {
  if (tempting.says && moves.join() === tempting.moves.join()) return i18n._(tempting.says);
  if (status === 'corner')
    return t`That took the ${{ tile: largestTile(game.state) }} out of its corner.`;
  return status === 'stuck'
    ? t`No move is left.`
    : t`Now the goal is out of reach in the moves left.`;
}
