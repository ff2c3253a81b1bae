import { toBoard, type GameState } from '@2048/core';
import { createCoach } from '@2048/solver';
import { useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { ReviewSummary } from '../../games/review/summary.js';
import { judge, type JudgedMove } from './verdict.js';

/** Of each move, on up to 16 cells. A larger board is slower to play out, and gets fewer. */
const PLAY_OUTS = 400;
const CLASSIC_CELLS = 16;

/** What the moves on a board are worth to the review's player, once the coach has found out. */
export function useVerdict(
  state: GameState | undefined,
  summary: ReviewSummary | undefined,
): readonly JudgedMove[] | undefined {
  const [coach] = useState(createCoach);
  const [answer, setAnswer] = useState<{ state: GameState; moves: JudgedMove[] }>();
  const { showBoundary } = useErrorBoundary();
  const { strength, horizon } = summary ?? {};
  useEffect(() => coach.dispose, [coach]);

  useEffect(() => {
    if (!state || !strength) return undefined;
    const controller = new AbortController();
    const board = toBoard(state);
    const request = { fourChance: state.rules.fourChance, signal: controller.signal };
    const playOuts = Math.round(PLAY_OUTS * Math.min(1, CLASSIC_CELLS / state.cells.length));
    Promise.all([
      coach.priceMoves(board, { ...request, strength, horizon, playOuts }),
      coach.compare(board, request),
    ]).then(
      ([priced, compared]) => setAnswer({ state, moves: judge(priced, compared) }),
      (error: unknown) => controller.signal.aborted || showBoundary(error),
    );
    return () => controller.abort();
  }, [coach, state, strength, horizon, showBoundary]);

  return answer?.state === state ? answer?.moves : undefined;
}
