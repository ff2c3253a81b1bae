// What there is to tell about a game, and the telling of it.

import type { Game } from '@2048/core';
import type { Reason } from '@2048/solver';
import { t } from '@lingui/core/macro';
import { atEnd } from '../../games/facts.js';
import type { KeptTurningPoint, ReviewSummary } from '../../games/review/summary.js';
import { formatShare, isRow, nameMove } from '../../screen/coach/reason-words.js';
import { formatNumber } from '../../ui/language/format.js';
import { momentsOf } from './moments.js';

/** A game was going well while its chance was this or more. */
const GOING_WELL = 0.5;

type Plot = { readonly position: number } & (
  | /** `decisive`: the game was going well, was never as well again, and was lost. */
    { readonly kind: 'turn'; readonly point: KeptTurningPoint; readonly decisive: boolean }
  | { readonly kind: 'luck'; readonly before: number; readonly after: number }
  /** Lost little by little, from this position. */
  | { readonly kind: 'slide' }
  /** Not lost, and with nothing to regret. */
  | { readonly kind: 'steady' }
);

export function plotOf(game: Game, summary: ReviewSummary): Plot {
  const { chances, turningPoints } = summary;
  const lost = atEnd(game).state.over && chances.at(-1)?.[1] === 0;
  const [point] = turningPoints;
  if (point) {
    const { position, bestChance } = point;
    const recovered = chances.some(([at, chance]) => at > position && chance > bestChance);
    const decisive = lost && bestChance >= GOING_WELL && !recovered;
    return { kind: 'turn', position, point, decisive };
  }
  if (!lost) return { kind: 'steady', position: 0 };

  const [worst] = momentsOf(summary).sort((a, b) => b.before - b.after - (a.before - a.after));
  if (worst) return { ...worst, kind: 'luck' };
  const peak = Math.max(...chances.map(([, chance]) => chance));
  const [position = 0] = chances.findLast(([, chance]) => chance > peak / 2) ?? [];
  return { kind: 'slide', position };
}

/** What a move did, as a clause to follow "when". */
function describeDeed(reason: Reason): string {
  const played = nameMove(reason.against);
  if (reason.leavesCorner !== null) {
    return t({
      message: `${played} clung to the corner at too high a price`,
      comment: 'This and its like follow "when" in "You were doing well until move…".',
    });
  }
  switch (reason.kind) {
    case 'corner':
      return t`${played} took the ${{ tile: reason.tile }} out of its corner`;
    case 'regain':
      return t`${played} missed bringing the ${{ tile: reason.tile }} into a corner`;
    case 'forced':
      return t`${played} risked forcing the ${{ tile: reason.tile }} out of its corner`;
    case 'anchor':
      return isRow(reason.cells)
        ? t`${played} failed to lock the row of the ${{ tile: reason.tile }} in place`
        : t`${played} failed to lock the column of the ${{ tile: reason.tile }} in place`;
    case 'trapped':
      return t`${played} trapped the ${{ tile: reason.tile }} among larger tiles`;
    case 'merge':
      return t`${played} missed the merge that makes ${{ tile: reason.tile }}`;
    case 'pair':
      return t`${played} missed lining up two tiles of ${{ tile: reason.tile }}`;
    case 'risk':
      return t`${played} risked jamming the board`;
    case 'room':
      return t`${played} kept the board too full`;
    case 'order':
    case 'outlook':
      return t`${played} made the tiles harder to merge`;
  }
}

export function describeFall(from: number, to: number, own: boolean): string {
  const [before, after] = [formatShare(from), formatShare(to)];
  return own
    ? t`Your chance fell from ${before} to ${after}.`
    : t`The chance fell from ${before} to ${after}.`;
}

/** A game in two sentences. Only the player's `own` is told as theirs. */
export function tell(plot: Plot, own: boolean): string {
  const move = formatNumber(plot.position + 1);
  switch (plot.kind) {
    case 'turn': {
      const { reason, bestChance, chance } = plot.point;
      const deed = describeDeed(reason);
      const opening =
        own && plot.decisive
          ? t`You were doing well until move ${move}, when ${deed}.`
          : t`The costliest moment was move ${move}, when ${deed}.`;
      return `${opening} ${describeFall(bestChance, chance, own)}`;
    }
    case 'luck': {
      const opening = t`No single move lost this game, but an unlucky tile came before move ${move}.`;
      return `${opening} ${describeFall(plot.before, plot.after, own)}`;
    }
    case 'slide':
      return t`No single move lost this game. It slipped away after move ${move}.`;
    case 'steady':
      return t`No move clearly put this game in danger. Step through it to see what the coach says of each.`;
  }
}
