import { legalMoves, type Direction } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import { useMemo } from 'react';
import type { ReviewSummary } from '../../games/review/summary.js';
import type { MoveWorth } from '../../screen/coach/MoveWorths.js';
import { useAnswer, useTimeout } from '../../ui/navigation/waiting.js';
import { lineAfter, moveMadeFrom } from './line.js';
import type { Moment } from './moments.js';
import {
  remarkOnLine,
  remarkOnMiss,
  remarkOnMoment,
  remarkOnMove,
  type Remark,
} from './remarks.js';
import { judgeBoard, withTurningPoint, type JudgedMove } from './verdict.js';
import type { Viewer } from './viewer.js';

/** How long a wrong move stays on the board before it is taken back. */
const MISS_MS = 1200;

/** What the coach shows of the position, and what the player can do there. */
export interface Coaching {
  /** The player is choosing a move, and has yet to find a sound one. */
  readonly trying: boolean;
  readonly remark: Remark;
  readonly worths: readonly MoveWorth[];
  /** Both are withheld while the player is choosing. */
  readonly played?: Direction;
  readonly best?: Direction;
  /** Makes a move on the board, or takes it back. While the player is choosing, it is their answer. */
  readonly choose: (direction: Direction) => void;
  /** Plays what followed the move on the board, or else the one played. Absent if nothing did. */
  readonly follow?: () => void;
}

export function useCoaching(
  viewer: Viewer,
  summary: ReviewSummary | undefined,
  moment: Moment | undefined,
  own: boolean,
): Coaching {
  const { t } = useLingui();
  const { game, line, answers, show } = viewer;
  const { state } = game;
  const running = viewer.motion === 'playing' && !line;
  const point = moment?.kind === 'turn' ? moment.point : undefined;
  const verdict = useAnswer(
    async (of, signal) => of && summary && { of, moves: await judgeBoard(of, summary, signal) },
    summary && !running && !state.over ? state : undefined,
  );
  const judged = verdict?.of === state ? verdict.moves : [];
  const moves = point ? withTurningPoint(judged, point) : judged;
  const moveTo = (way?: Direction): JudgedMove | undefined =>
    moves.find(({ direction }) => direction === way);
  const played = useMemo(() => moveMadeFrom(game), [game]);
  const legal = legalMoves(state);
  const scope = { point, horizon: summary?.horizon ?? 1 };

  const answer = moveTo(answers?.[0]);
  const trying = answers !== undefined && (!answer || answer.better !== undefined);
  useTimeout(answer?.better && line, MISS_MS, () => show({ answers }));

  function choose(direction: Direction): void {
    if (!legal.includes(direction)) return;
    const opened = { line: lineAfter(game, direction, scope), motion: 'one-move' } as const;
    if (trying) show({ ...opened, answers: [direction, ...answers] });
    else show(direction === line?.direction ? {} : opened);
  }

  function remark(): Remark {
    if (running) return { text: '' };
    if (trying)
      return answer?.better
        ? remarkOnMiss(answer)
        : { text: t`Your move. Which way is best here?` };
    if (line && (viewer.motion === 'playing' || line.game.position > line.first + 1))
      return remarkOnLine(line);
    const move = moveTo(line?.direction ?? played);
    const isMoment = !line || (!answer && [point?.played, point?.best].includes(line.direction));
    if (moment && isMoment) return remarkOnMoment(moment, own);
    if (move) return remarkOnMove(state, move, moves);
    if (game.position === game.length && !line) return { text: t`This is the last position.` };
    return { text: played || line ? '' : t`A power-up was used here. Those are not graded.` };
  }

  const followed = line?.direction ?? (point && played);
  const hasSequel =
    !trying && (line ? line.last > line.first + 1 : game.position + 1 < game.length);
  return {
    trying,
    remark: remark(),
    worths: legal.map((direction) => {
      const isKnown = !trying || answers?.includes(direction);
      return { direction, chance: isKnown ? moveTo(direction)?.chance : undefined };
    }),
    played: trying ? undefined : played,
    best: trying ? undefined : (moveTo(played)?.better ?? moveTo(played)?.direction),
    choose,
    follow:
      followed && hasSequel
        ? () => show({ line: lineAfter(game, followed, scope), motion: 'playing', answers })
        : undefined,
  };
}
