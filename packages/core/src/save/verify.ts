import { refuse, type RefusalCode, type Result } from '../result.js';
import { openingState, type GameOptions } from '../rules/opening.js';
import { canonical } from './checksum.js';
import { parseGame } from './parse.js';

/** Why a score cannot be trusted. These are for a server, so the labels do not translate them. */
export type VerifyCode =
  RefusalCode | 'wrong-seed' | 'wrong-rules' | 'custom' | 'missing-moves' | 'assisted';

/**
 * Replays a save, and gives its game if it was played from the seed and under the rules that were
 * dealt, which are the default rules if none are given. The game need not have ended.
 * Throws only if the seed or a rule is out of range.
 */
export function verifyGame(
  text: string,
  { seed, rules }: Pick<GameOptions, 'seed' | 'rules'>,
): Result<VerifyCode> {
  const dealt = openingState({ seed, rules });
  const result = parseGame(text);
  if (!result.ok) return result;

  const { game } = result;
  // 42 and "42" deal the same tiles, and a seed may have travelled as text.
  if (String(game.seed) !== String(seed)) {
    return refuse('wrong-seed', 'This game was not played from the seed that was dealt.');
  }
  if (canonical(game.state.rules) !== canonical(dealt.rules)) {
    return refuse('wrong-rules', 'This game was not played under the rules that were dealt.');
  }
  if (game.custom) return refuse('custom', 'This game was given its board, its score or a tile.');
  // The save of a very long game begins part way through, and nothing vouches for that start.
  if (game.state.moveCount !== game.position) {
    return refuse('missing-moves', 'The first moves of this game are missing.');
  }
  if (game.assisted) return refuse('assisted', 'A program made some of the moves.');
  return result;
}
