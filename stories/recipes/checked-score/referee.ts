// This file runs on the server. It needs no React and no DOM.
import { createRules, parseGame, type Rules } from '@2048/core';

type Verdict = { ok: true; score: number } | { ok: false; reason: string };

/** The server's two endpoints. */
export interface Referee {
  deal(): Promise<{ seed: string; rules: Rules }>;
  submit(save: string): Promise<Verdict>;
}

// No 3×3 board reaches 2048, so no win pauses the game: it runs until it is over.
const RULES = createRules({ rows: 3, cols: 3, target: 2048 });

function refuse(reason: string): Verdict {
  return { ok: false, reason };
}

export function createReferee(): Referee {
  // A real server keeps these in its database, with the player that each was dealt to.
  const dealt = new Set<string | number>();

  return {
    async deal() {
      const seed = crypto.getRandomValues(new Uint32Array(2)).join('-');
      dealt.add(seed);
      return { seed, rules: RULES };
    },

    async submit(save) {
      // This plays every move again, so the score is worked out here and not taken on trust.
      const result = parseGame(save);
      if (!result.ok) return refuse(result.error.message);

      const { state, seed, custom, assisted, ended, status, position } = result.game;
      if (!dealt.has(seed)) return refuse('That seed was not dealt, or has been used.');
      // Whole rules are compared, so that one which was added, such as power-ups, shows too.
      if (JSON.stringify(state.rules) !== JSON.stringify(RULES)) return refuse('The rules differ.');
      // Whoever chooses the new tiles can reach any score. `parseGame` lets no save hide that.
      if (custom) return refuse('The game had a given board or given tiles.');
      // A save may begin part way through a very long game. Nothing vouches for such a start.
      if (state.moveCount !== position) return refuse('The first moves are missing.');
      if (assisted) return refuse('A program made some of the moves.');
      if (ended) return refuse('The game was ended early.');
      if (status !== 'over') return refuse('The game is not over.');

      dealt.delete(seed);
      return { ok: true, score: state.score };
    },
  };
}
