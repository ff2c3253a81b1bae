import { createRules, parseGame, serializeGame, type Game, type Rules } from '@2048/core';
import * as v from 'valibot';
import { wholeNumber } from '../storage/format.js';
import { unwrap, wrap, type LinkFault } from './envelope.js';

const MAX_SEED = 200;

/** The same tiles under the same rules, and the score to beat. */
export interface Challenge {
  readonly seed: string;
  readonly rules: Rules;
  readonly score: number;
}

export type Link =
  | { readonly kind: 'challenge'; readonly challenge: Challenge }
  | { readonly kind: 'replay'; readonly game: Game }
  | { readonly kind: LinkFault };

const challengeShape = v.object({
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED)),
  score: wholeNumber(),
  rules: v.object({
    rows: wholeNumber(),
    cols: wholeNumber(),
    target: wholeNumber(),
    fourChance: v.number(),
    scoring: v.picklist(['merges', 'total']),
  }),
});

/** Null for a game that its seed alone does not give. An autoplayed score is not one to beat. */
export async function challengeFragment(game: Game): Promise<string | null> {
  const { rules, score } = game.state;
  const own = game.position > 0 && !game.assisted;
  const challenge = { seed: String(game.seed), rules, score: own ? score : 0 };
  return game.custom || !v.is(challengeShape, challenge)
    ? null
    : wrap('challenge', JSON.stringify(challenge));
}

/** Null for a game that is too long for a link. */
export function replayFragment(game: Game): Promise<string | null> {
  return wrap('replay', serializeGame(game));
}

function readChallenge(content: string): Link {
  try {
    const { seed, rules, score } = v.parse(challengeShape, JSON.parse(content));
    return { kind: 'challenge', challenge: { seed, score, rules: createRules(rules) } };
  } catch {
    return { kind: 'damaged' };
  }
}

function readReplay(save: string): Link {
  const result = parseGame(save);
  if (result.ok) return { kind: 'replay', game: result.game };
  return { kind: result.error.code === 'newer-version' ? 'newer' : 'damaged' };
}

export async function readLink(fragment: string): Promise<Link> {
  const opened = await unwrap(fragment);
  if (typeof opened === 'string') return { kind: opened };
  if (opened.kind === 'challenge') return readChallenge(opened.content);
  // The checksum holds, so a kind that is unknown here was written by a later release.
  return opened.kind === 'replay' ? readReplay(opened.content) : { kind: 'newer' };
}
