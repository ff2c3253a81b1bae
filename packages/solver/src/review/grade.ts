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
