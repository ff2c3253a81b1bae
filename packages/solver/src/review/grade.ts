/** `forced` is a turn with no choice to grade. Only `mistake` and `blunder` are worth a mark. */
export type Grade = 'forced' | 'best' | 'good' | 'mistake' | 'blunder';

const MISTAKE = 0.08;
const BLUNDER = 0.2;
/** The loss at which a move's quality is a half. */
const HALF_QUALITY = 1 / 300;

export function gradeOf(loss: number): Grade {
  if (loss >= BLUNDER) return 'blunder';
  if (loss >= MISTAKE) return 'mistake';
  return loss > 0 ? 'good' : 'best';
}

export function qualityOf(loss: number): number {
  return (1 - loss) / (1 + loss / HALF_QUALITY);
}

/** Rising. On the classic 4×4, a player whose accuracy is `from` or more usually reaches `tile`. */
export const accuracyBands: readonly { readonly from: number; readonly tile: number }[] = [
  { from: 0, tile: 128 },
  { from: 52, tile: 256 },
  { from: 65, tile: 512 },
  { from: 75, tile: 1024 },
  { from: 85, tile: 2048 },
  { from: 93, tile: 4096 },
];

/** The mean quality, out of 100, of the moves that had a choice. */
export function accuracyOf(moves: readonly { grade: Grade; loss: number }[]): number {
  const chosen = moves.filter(({ grade }) => grade !== 'forced');
  const quality = chosen.reduce((sum, { loss }) => sum + qualityOf(loss), 0);
  return chosen.length > 0 ? 100 * (quality / chosen.length) : 100;
}
