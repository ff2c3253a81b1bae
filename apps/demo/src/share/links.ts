import { createRules, parseGame, serializeGame, type Game, type Rules } from '@2048/core';
import { fields, integer, oneOf, parseJson, text } from '../storage/shape.js';
import { seal, unseal, type LinkFault } from './envelope.js';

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

const isChallenge = fields<Challenge>({
  seed: (data): data is string => text(data) && data.length <= MAX_SEED,
  score: integer(),
  rules: fields<Rules>({
    rows: integer(),
    cols: integer(),
    target: integer(),
    fourChance: (data) => typeof data === 'number',
    scoring: oneOf(['merges', 'total']),
  }),
});

/** Null for a game that its seed alone does not give. An autoplayed score is not one to beat. */
export async function challengeFragment(game: Game): Promise<string | null> {
  const { rules, score } = game.state;
  const own = game.position > 0 && !game.assisted;
  const challenge = { seed: String(game.seed), rules, score: own ? score : 0 };
  return game.custom || !isChallenge(challenge)
    ? null
    : seal('challenge', JSON.stringify(challenge));
}

/** Null for a game that is too long for a link. */
export function replayFragment(game: Game): Promise<string | null> {
  return seal('replay', serializeGame(game));
}

function readChallenge(content: string): Link {
  const data = parseJson(content);
  if (!isChallenge(data)) return { kind: 'damaged' };
  try {
    const { seed, rules, score } = data;
    return { kind: 'challenge', challenge: { seed, score, rules: createRules(rules) } };
  } catch {
    return { kind: 'damaged' };
  }
}

export function readReplay(save: string): Link {
  const result = parseGame(save);
  if (result.ok) return { kind: 'replay', game: result.game };
  return { kind: result.error.code === 'newer-version' ? 'newer' : 'damaged' };
}

export async function readLink(fragment: string): Promise<Link> {
  const opened = await unseal(fragment);
  if (typeof opened === 'string') return { kind: opened };
  if (opened.kind === 'challenge') return readChallenge(opened.content);
  // The checksum holds, so a kind that is unknown here was written by a later release.
  return opened.kind === 'replay' ? readReplay(opened.content) : { kind: 'newer' };
}
