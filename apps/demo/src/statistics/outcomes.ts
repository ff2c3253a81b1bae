import type { Game, GameStore } from '@2048/react';

/** A game that is left sooner than this was a false start. */
const FEWEST_MOVES = 10;

/** Tells of each game that is won, ends, or is left for a new one, in this tab and by play. */
export function onOutcome(store: GameStore, listener: (game: Game) => void): void {
  store.subscribe(({ game, cause }, { game: before }) => {
    if (game === before) return;
    const { won, over } = game.state;
    if (cause === 'move' && (over || (won && !before.state.won))) listener(game);
    if (cause === 'restart' && before.position >= FEWEST_MOVES) listener(before);
  });
}
