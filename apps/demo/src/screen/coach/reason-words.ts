import { toBoard, type Direction, type GameState } from '@2048/core';
import { explainMove, type Reason } from '@2048/solver';
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { COMMAND_TITLES } from '../commands.js';

export function nameMove(direction: Direction): string {
  return i18n._(COMMAND_TITLES[direction]);
}

export function formatShare(share: number): string {
  return i18n.number(share, { style: 'percent' });
}

/** Only what cannot happen is 0%, and only what must happen is 100%. */
function formatRisk(risk: number): string {
  if (risk > 0 && risk < 0.01) return t`under ${{ share: formatShare(0.01) }}`;
  if (risk > 0.99 && risk < 1) return t`over ${{ share: formatShare(0.99) }}`;
  return formatShare(risk);
}

/** Whether the cells of a line lie side by side. */
export function isRow([first = 0, second]: readonly number[]): boolean {
  return second === first + 1;
}

function describeFact(best: string, reason: Reason): string {
  const played = nameMove(reason.against);
  switch (reason.kind) {
    case 'risk': {
      const [chance, bestChance] = [formatRisk(reason.risk), formatRisk(reason.bestRisk)];
      return reason.bestRisk === 0
        ? t`After ${played}, the chance of losing within five moves is ${chance}, against none for ${best}.`
        : t`After ${played}, the chance of losing within five moves is ${chance}, against ${bestChance} for ${best}.`;
    }
    case 'corner':
      return t`${best} keeps the ${{ tile: reason.tile }} in its corner. ${played} takes it out, and small tiles can get in behind it.`;
    case 'regain':
      return t`${best} brings the ${{ tile: reason.tile }} into a corner, out of the other tiles’ way. ${played} does not.`;
    case 'forced':
      return t`After ${played}, the chance that the next move must take the ${{ tile: reason.tile }} out of its corner is ${{ chance: formatRisk(reason.chance) }}. ${best} is safer.`;
    case 'anchor':
      return isRow(reason.cells)
        ? t`After ${best}, the row of the ${{ tile: reason.tile }} is full and cannot slide. ${played} leaves it loose.`
        : t`After ${best}, the column of the ${{ tile: reason.tile }} is full and cannot slide. ${played} leaves it loose.`;
    case 'trapped':
      return t`${played} traps the ${{ tile: reason.tile }} among larger tiles, where it cannot merge. ${best} does not.`;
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
  }
}

/** Why a move is better than `reason.against`, in a sentence or two. No reason means no other move. */
export function describeReason(direction: Direction, reason: Reason | null): string {
  const best = nameMove(direction);
  if (!reason) return t`${best} is the only move.`;
  const fact = describeFact(best, reason);
  return reason.leavesCorner === null
    ? fact
    : t`Here the ${{ tile: reason.leavesCorner }} should leave its corner. ${fact}`;
}

export function explainHint(direction: Direction, state: GameState): string {
  const { fourChance } = state.rules;
  return describeReason(direction, explainMove(toBoard(state), direction, { fourChance }));
}
