import { createRules, ruleSetName, type Game, type Rules, type Seed } from '@2048/core';

/** The rules and the seed that a host asked for, as text. They are stored beside its game. */
export interface Asked {
  readonly rules?: string;
  readonly seed?: string;
}

export function toAsked(options: Partial<Rules> | undefined, seed: Seed | undefined): Asked {
  const rules = createRules(options);
  return { rules: `${ruleSetName(rules)}-${rules.target}`, seed: seed?.toString() };
}

/** Whether the host has changed its rules or seed since a game was stored, and the game does not fit the new ones. */
export function isOutdated(game: Game, before: Asked, now: Asked): boolean {
  const own = toAsked(game.state.rules, game.seed);
  const differs = (asked?: string, earlier = asked, games = asked): boolean =>
    asked !== undefined && asked !== earlier && asked !== games;
  return differs(now.rules, before.rules, own.rules) || differs(now.seed, before.seed, own.seed);
}
