import { toBoard, type Direction, type GameState } from '@2048/core';
import type { Coach, PricedMove } from '@2048/solver';
import type { KeptTurningPoint, ReviewSummary } from '../../games/review/summary.js';
import { careful } from '../../screen/coach/coaches.js';

/** A gap between two chances is clear when it is this many standard errors wide. */
const CLEAR = 3;
/** A move that the coach's search finds to lose this much is a slip. */
const SLIP = 0.02;
/** A quick estimate may be this far out, so it does not put a move above the review's best. */
const NOISE = 0.06;
/** Of each move, on up to 16 cells. A larger board is slower to play out, and gets fewer. */
const PLAY_OUTS = 400;
const CLASSIC_CELLS = 16;

type ComparedMove = Awaited<ReturnType<Coach['compare']>>[number];

/** A legal move, what it is worth, and the move to play instead if it is a slip or a mistake. */
export type JudgedMove = { readonly direction: Direction; readonly chance: number } & (
  | { readonly grade: 'forced' | 'best' | 'good'; readonly better?: undefined }
  | { readonly grade: 'slip' | 'mistake'; readonly better: Direction }
);

/**
 * Grades each move by the play-outs. Where those cannot tell moves apart, as on a roomy board, the
 * search may still find a slip, but never against the chances on show. Both lists are best first.
 */
export function judge(
  priced: readonly PricedMove[],
  compared: readonly ComparedMove[],
): JudgedMove[] {
  const [leader] = priced;
  const favourite = priced.find(({ direction }) => direction === compared[0]?.direction);
  if (!leader || !favourite) return [];

  return priced.map(({ direction, chance, error }): JudgedMove => {
    const move = { direction, chance };
    if (priced.length === 1) return { ...move, grade: 'forced' };
    if (leader.chance - chance > CLEAR * Math.hypot(leader.error, error))
      return { ...move, grade: 'mistake', better: leader.direction };
    const loss = compared.find((each) => each.direction === direction)?.loss ?? 0;
    if (loss >= SLIP && favourite.chance >= chance)
      return { ...move, grade: 'slip', better: favourite.direction };
    return { ...move, grade: loss === 0 && chance === leader.chance ? 'best' : 'good' };
  });
}

/** Asks the coach what the moves on a board are worth to the review's player. */
export async function judgeBoard(
  state: GameState,
  { strength, horizon, fourChance }: ReviewSummary,
  signal: AbortSignal,
): Promise<JudgedMove[]> {
  const playOuts = Math.round(PLAY_OUTS * Math.min(1, CLASSIC_CELLS / state.cells.length));
  const [priced, compared] = await Promise.all([
    careful.priceMoves(toBoard(state), { strength, horizon, fourChance, playOuts, signal }),
    careful.compare(toBoard(state), { fourChance, signal }),
  ]);
  return judge(priced, compared);
}

/** A turning point's two moves keep the review's figures, which rest on far more play-outs. */
export function withTurningPoint(
  moves: readonly JudgedMove[],
  { played, best, chance, bestChance }: KeptTurningPoint,
): JudgedMove[] {
  const others = moves.filter(({ direction }) => direction !== played && direction !== best);
  return [
    { direction: best, chance: bestChance, grade: 'best' },
    { direction: played, chance, grade: 'mistake', better: best },
    ...others.map((other): JudgedMove => {
      const isTied = Math.abs(other.chance - bestChance) < NOISE;
      const move = {
        direction: other.direction,
        chance: isTied ? Math.min(other.chance, bestChance) : other.chance,
      };
      const isWorse = other.better !== undefined || other.chance <= chance;
      return isWorse ? { ...move, grade: 'mistake', better: best } : { ...move, grade: 'good' };
    }),
  ];
}
