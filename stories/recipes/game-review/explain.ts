import type { MoveReview } from '@2048/solver';

/** Never rounds a chance to none or to certain. */
function chance(risk: number): string {
  if (risk === 0) return 'none';
  if (risk > 1 - 1e-9) return '100%';
  if (risk < 0.01) return 'under 1%';
  return `${Math.min(Math.round(100 * risk), 99)}%`;
}

/** Says why the coach's move is better. */
export function explain({ best, risk, bestRisk, reason }: MoveReview): string {
  const moving = `Moving ${best}`;
  switch (reason?.kind) {
    case 'risk':
      return `The chance of losing within five moves was ${chance(risk)}, against ${chance(bestRisk)} for ${best}.`;
    case 'corner':
      return `${moving} leaves the ${reason.tile} in a corner.`;
    case 'merge':
      return `${moving} merges two ${reason.tile / 2}s.`;
    case 'pair':
      return `${moving} lines up two ${reason.tile}s.`;
    case 'room':
      return `${moving} leaves ${reason.bestEmpty} cells empty, not ${reason.empty}.`;
    case 'order':
      return `${moving} keeps the tiles in better order.`;
    default:
      return `${moving} leads to better boards.`;
  }
}
