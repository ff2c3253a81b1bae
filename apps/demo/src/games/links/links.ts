import { createRules, parseGame, serializeGame, toBoard } from '@2048/core';
import type { Game, GameState, Rules } from '@2048/core';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { MODE_NAMES, MODES, type ModeName } from '../modes.js';
import { practiceGame } from '../practice.js';
import { wholeNumber } from '../format.js';
import { unwrap, wrap, type LinkFault } from './envelope.js';

const MAX_SEED = 200;

/** The same tiles under the same rules, and the score to beat. */
export interface Challenge {
  readonly seed: string;
  readonly rules: Rules;
  readonly score: number;
  readonly mode: ModeName;
  /** The time to beat, from a sprint that reached its target. */
  readonly ms?: number;
}

export type Link =
  | { readonly kind: 'challenge'; readonly challenge: Challenge }
  | { readonly kind: 'replay' | 'position'; readonly game: Game }
  | { readonly kind: LinkFault };

export const LINK_FAULTS: Record<LinkFault, MessageDescriptor> = {
  damaged: msg`This link is cut off or has been altered. Ask for it again, and copy all of it.`,
  newer: msg`This link is from a newer version of the game. Close the game’s tabs, then try it again.`,
};

/** Core checks them, whole. */
const rulesShape = v.looseObject({});

const challengeShape = v.object({
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED)),
  score: wholeNumber(),
  mode: v.optional(v.picklist(MODE_NAMES), 'classic'),
  ms: v.optional(wholeNumber(1)),
  rules: rulesShape,
});

const positionShape = v.object({
  board: v.array(v.array(v.number())),
  score: v.number(),
  rules: rulesShape,
});

/** Null for a game that its seed and mode would not deal again. An autoplayed game sends no score. */
export async function challengeFragment(
  game: Game,
  // A loaded game has no mode, but its rules may name one.
  mode: ModeName = game.state.rules.powerUps ? 'power-ups' : 'classic',
  timeMs = 0,
): Promise<string | null> {
  const { rules, score, won } = game.state;
  const own = game.position > 0 && !game.assisted;
  const ms = MODES[mode].sprint && own && won && timeMs > 0 ? Math.round(timeMs) : undefined;
  const challenge = { seed: String(game.seed), rules, score: own ? score : 0, mode, ms };
  const limited = rules.maxMoves !== undefined || rules.maxUndos !== undefined;
  if (game.custom || limited || !v.is(challengeShape, challenge)) return null;
  return wrap('challenge', JSON.stringify(challenge), 2);
}

/** Null for a game that is too long for a link. */
export function replayFragment(game: Game): Promise<string | null> {
  return wrap('replay', serializeGame(game));
}

/** A board to practise. It holds no seed, so whoever opens it gets fresh tiles. */
export function positionFragment(state: GameState): Promise<string | null> {
  const position = { board: toBoard(state), score: state.score, rules: state.rules };
  return wrap('position', JSON.stringify(position));
}

/** Throws on content that is unfit. */
function readContent(kind: string, content: string): Link {
  if (kind === 'challenge') {
    const sent = v.parse(challengeShape, JSON.parse(content));
    const rules = createRules({ ...sent.rules, ...MODES[sent.mode].rules });
    return { kind, challenge: { ...sent, rules } };
  }
  if (kind === 'position') {
    const { board, score, rules } = v.parse(positionShape, JSON.parse(content));
    return { kind, game: practiceGame(board, score, rules) };
  }
  // The checksum holds, so a kind that is unknown here was written by a later release.
  if (kind !== 'replay') return { kind: 'newer' };
  const result = parseGame(content);
  if (result.ok) return { kind, game: result.game };
  return { kind: result.error.code === 'newer-version' ? 'newer' : 'damaged' };
}

export async function readLink(fragment: string): Promise<Link> {
  try {
    const opened = await unwrap(fragment);
    return typeof opened === 'string' ? { kind: opened } : readContent(opened.kind, opened.content);
  } catch {
    return { kind: 'damaged' };
  }
}
