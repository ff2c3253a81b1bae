import {
  Board,
  createGameStore,
  GameRoot,
  Score,
  serializeGame,
  type Game,
  type GameProps,
  type GameStore,
} from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Referee } from './referee.js';

interface CheckedScoreProps extends Pick<GameProps, 'theme' | 'labels'> {
  /** On a real site, two calls to `fetch`. */
  referee: Referee;
}

const UNREACHABLE = 'The server could not be reached.';

export function CheckedScore({ referee, ...look }: CheckedScoreProps): ReactElement {
  const [round, setRound] = useState(0);
  const [store, setStore] = useState<GameStore>();
  const [news, setNews] = useState('');

  useEffect(() => {
    referee.deal().then(
      (deal) => {
        setStore(createGameStore({ ...deal, undo: false }));
        setNews('Play until no move is left.');
      },
      () => setNews(UNREACHABLE),
    );
  }, [referee, round]);

  function submit(game: Game): void {
    referee.submit(serializeGame(game)).then(
      (verdict) => setNews(verdict.ok ? `Score confirmed: ${verdict.score}.` : verdict.reason),
      () => setNews(UNREACHABLE),
    );
  }

  return (
    <>
      {store && (
        <GameRoot {...look} store={store} onGameOver={submit}>
          <Score />
          {/* No overlay: its Try again would start on a seed that the server never dealt. */}
          <Board>{null}</Board>
        </GameRoot>
      )}
      <p className="controls">
        <output>{news}</output>
        <button type="button" onClick={() => setRound(round + 1)}>
          Deal again
        </button>
      </p>
    </>
  );
}
