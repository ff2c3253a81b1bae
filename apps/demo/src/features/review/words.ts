import type { Grade, MoveReview } from '@2048/solver';
import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { COMMAND_TITLES } from '../../screen/commands.js';
import { isSlip } from './marks.js';

const GRADES: Record<Grade, MessageDescriptor> = {
  forced: msg`The only move`,
  best: msg`Best move`,
  good: msg`Good move`,
  mistake: msg`Mistake`,
  blunder: msg`Blunder`,
};

export function nameGrade(move: MoveReview): string {
  return isSlip(move) ? t`Slip` : i18n._(GRADES[move.grade]);
}

export function formatShare(share: number): string {
  return i18n.number(share, { style: 'percent' });
}

/** Only what cannot happen is 0%, and only what must happen is 100%. */
function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return t`under ${{ share: formatShare(0.01) }}`;
  if (chance > 0.99 && chance < 1) return t`over ${{ share: formatShare(0.99) }}`;
  return formatShare(chance);
}

/** What a move risked. It says nothing of the other moves, and so gives no answer away. */
export function describeRisk({ risk }: MoveReview): string {
  if (risk === 0) return t`With care, no new tile can end the game within five moves.`;
  return t`Chance of losing within five moves: ${{ chance: formatChance(risk) }}.`;
}

/** Why the coach prefers its move, by a fact that the solver has checked on this board. */
export function describeReason(move: MoveReview): string {
  const { reason, risk, bestRisk } = move;
  const [played, best] = [i18n._(COMMAND_TITLES[move.played]), i18n._(COMMAND_TITLES[move.best])];
  switch (reason?.kind) {
    case 'risk': {
      const [chance, bestChance] = [formatChance(risk), formatChance(bestRisk)];
      return bestRisk === 0
        ? t`After ${played}, the chance of losing within five moves is ${chance}, against none for ${best}.`
        : t`After ${played}, the chance of losing within five moves is ${chance}, against ${bestChance} for ${best}.`;
    }
    case 'corner':
      return t`${best} leaves your ${{ tile: reason.tile }} in a corner, and ${played} does not.`;
    case 'merge':
      return t`${best} makes the ${{ tile: reason.tile }} that ${played} misses.`;
    case 'pair':
      return t`${best} lines up two tiles of ${{ tile: reason.tile }}, and ${played} does not.`;
    case 'room': {
      const cells = reason.bestEmpty - reason.empty;
      return t`${best} frees ${plural(cells, { one: '# more cell', other: '# more cells' })} than ${played}.`;
    }
    case 'order':
      return t`${best} keeps the tiles in better order of size than ${played}, so they can merge in turn.`;
    case 'outlook':
      return t`Looking a few moves ahead, the coach finds better boards after ${best} than after ${played}.`;
    case undefined:
      return describeRisk(move);
  }
}
