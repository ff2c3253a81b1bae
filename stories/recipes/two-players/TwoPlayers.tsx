import {
  Board,
  createGameStore,
  GameRoot,
  Score,
  type Direction,
  type GameProps,
  type GameStore,
} from '@2048/react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';

const TARGET = 128;

interface Player {
  name: string;
  /** By `code`, which is a key's place and not its letter. */
  keys: Partial<Record<string, Direction>>;
  store: GameStore;
}

function deal(seed: number): Player[] {
  const options = { seed, rules: { target: TARGET }, undo: false };
  return [
    {
      name: 'WASD',
      keys: { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' },
      store: createGameStore(options),
    },
    {
      name: 'Arrows',
      keys: { ArrowUp: 'up', ArrowLeft: 'left', ArrowDown: 'down', ArrowRight: 'right' },
      store: createGameStore(options),
    },
  ];
}

export function TwoPlayers(look: Pick<GameProps, 'theme' | 'labels'>): ReactElement {
  const [players, setPlayers] = useState(() => deal(1));
  const [result, setResult] = useState<string>();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    for (const { keys, store } of players) {
      const direction = keys[event.code];
      if (!direction) continue;
      event.preventDefault();
      store.getState().move(direction);
    }
  }

  function rematch(): void {
    setPlayers(deal(Math.random()));
    setResult(undefined);
  }

  return (
    <>
      <div className="exhibits">
        {players.map(({ name, store }) => (
          <figure key={name}>
            <figcaption>{name}</figcaption>
            <GameRoot
              {...look}
              store={store}
              keyboard="off"
              onKeyDown={onKeyDown}
              onWin={() => setResult((first) => first ?? `${name} got there first!`)}
              onGameOver={() => setResult((first) => first ?? `${name} ran out of moves.`)}
            >
              <Score />
              {/* No overlay: its New game would deal to one player only. */}
              <Board>{null}</Board>
            </GameRoot>
          </figure>
        ))}
      </div>
      <p className="controls">
        <output>{result ?? `Click either board, and race to ${TARGET}.`}</output>
        <button type="button" onClick={rematch}>
          Rematch
        </button>
      </p>
    </>
  );
}
