// What the coach says about the position on show.

import { toBoard, type GameState } from '@2048/core';
import { explainMove, type Reason } from '@2048/solver';
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { describeReason, nameMove } from '../../screen/coach/reason-words.js';
import type { Line } from './line.js';
import type { Moment } from './moments.js';
import { describeFall } from './story.js';
import type { JudgedMove } from './verdict.js';

export interface Remark {
  readonly title?: MessageDescriptor;
  /** Gives the title its colour. */
  readonly tone?: JudgedMove['grade'] | Moment['kind'];
  readonly text: string;
  /** The cells that the text is about. */
  readonly cells?: readonly number[];
}

export const MOMENT_TITLES: Record<Moment['kind'], MessageDescriptor> = {
  turn: msg`Turning point`,
  luck: msg`Unlucky tile`,
};

const GRADES: Record<JudgedMove['grade'], MessageDescriptor> = {
  forced: msg`The only move`,
  best: msg`Best move`,
  good: msg`Good move`,
  slip: msg`Slip`,
  mistake: msg`Mistake`,
};

export function remarkOnMoment(moment: Moment, own: boolean): Remark {
  const { kind, before, after, cells } = moment;
  const text =
    kind === 'turn'
      ? describeReason(moment.point.best, moment.point.reason)
      : `${t`The new tile came in a bad place.`} ${describeFall(before, after, own)}`;
  return { title: MOMENT_TITLES[kind], tone: kind, text, cells };
}

/** A flawed move is set against the better one, and a sound move against a flawed one. */
export function remarkOnMove(
  state: GameState,
  move: JudgedMove,
  moves: readonly JudgedMove[],
): Remark {
  const heading = { title: GRADES[move.grade], tone: move.grade };
  if (move.grade === 'forced') return { ...heading, text: describeReason(move.direction, null) };
  const worse = move.better
    ? move
    : moves.find((each) => each.better && each.chance <= move.chance);
  if (!worse) return { ...heading, text: t`No other move is clearly better.` };

  const best = move.better ?? move.direction;
  const options = { against: worse.direction, fourChance: state.rules.fourChance };
  const reason: Reason | null = explainMove(toBoard(state), best, options);
  return { ...heading, text: describeReason(best, reason), cells: reason?.cells };
}

/** It does not give the answer away. */
export function remarkOnMiss({ grade, direction }: JudgedMove): Remark {
  const text = t`There is a better move than ${{ played: nameMove(direction) }}. Which way?`;
  return { title: GRADES[grade], tone: grade, text };
}

export function remarkOnLine({ kind, direction, game, first, last }: Line): Remark {
  const move = nameMove(direction);
  const moves = game.position - first;
  const text =
    kind === 'played'
      ? t`What followed ${move} in this game.`
      : t`One way that it could have gone after ${move}, with other new tiles.`;
  if (game.position < last) return { text };
  const ending = game.state.over
    ? t`${plural(moves, { one: '# move', other: '# moves' })} later, the game is over.`
    : t`${plural(moves, { one: '# move', other: '# moves' })} later, the game goes on.`;
  return { text: `${text} ${ending}` };
}
