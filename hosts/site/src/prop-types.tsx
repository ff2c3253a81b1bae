// Type tests of the public props. Each site compiles them against what it installed, with the types
// of React 18 or 19. An expected error that does not come fails too, so a type cannot decay to `any`.
import * as Parts from '@2048/react';
import type { Direction, Game, GameState, OverlayReason, StorageError, Tile } from '@2048/react';
import { zhCN } from '@2048/react/locales';
import { createRef, type ReactElement } from 'react';

const { Game2048, GameRoot, BoardView, Board, Overlay, BoardEditor, TileFace, Timer } = Parts;
const { AutoplayButton, HintButton, SaveButton, UndoButton, Gamepad, Sounds } = Parts;

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** `is<Game>()(value)` compiles only if the value has exactly that type. */
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Expected> extends true ? [] : [never]
) => undefined;

declare const game: Game;
declare const store: Parts.GameStore;
declare const coach: { suggest(): Promise<'up'> };

export const sound = (
  <>
    <Game2048 />
    <Game2048 store={store} theme="classic" keyboard="page" paused animationDuration={0} />
    <Game2048 seed={1} game={game} storageKey="a" storage={sessionStorage} undo={false} />
    <Game2048 seed="a" newGame="same-tiles" rules={Parts.presets.tally} labels={zhCN} />
    <GameRoot
      rules={{ rows: 5, maxMoves: 9, maxUndos: 1, powerUps: true }}
      labels={{ best: 'Top' }}
    />
    <GameRoot keys={{ ...Parts.extraKeys, hint: ['?'] }} tileName={() => undefined} />
    <GameRoot ref={createRef<HTMLDivElement>()} id="a" className="b" aria-label="c" />
    <UndoButton ref={createRef<HTMLButtonElement>()} disabled />
    <BoardView state={game.state} />
    <Board>{null}</Board>
    <HintButton coach={coach} compare />
    <AutoplayButton coach={coach} speed={Infinity} />
    <SaveButton fileName="a.json" />
    <Timer limitMs={1000} hidden />
    <Sounds volume={0} vibrate />
    <Gamepad />
    <TileFace value={2} theme="dark" />
    <BoardEditor
      board={Parts.toBoard(game.state)}
      onChange={(board) => Parts.createGame({ seed: 1, board })}
    />
  </>
);

export function Inferred(): ReactElement {
  is<GameState>()(Parts.useGame(({ game }) => game.state));
  is<number>()(Parts.useTimePlayed());
  return (
    <GameRoot
      onStart={(game) => is<Game>()(game)}
      onMove={(direction, game) => [is<Direction>()(direction), is<Game>()(game)]}
      onWin={(game) => is<Game>()(game)}
      onGameOver={(game) => is<Game>()(game)}
      onStorageError={(error) => is<StorageError>()(error)}
      // oxlint-disable-next-line typescript/no-redundant-type-constituents -- the linter sees this site before its install
      onCellPress={(cell, tile) => [is<number>()(cell), is<Tile | null>()(tile)]}
      renderTile={(tile) => is<Tile>()(tile)}
      tileName={(value) => is<number>()(value)}
    >
      <BoardView state={game.state} onMove={(direction) => is<Direction>()(direction)} />
      <Overlay>{({ reason, game }) => is<OverlayReason>()(reason) ?? is<Game>()(game)}</Overlay>
    </GameRoot>
  );
}

/* oxlint-disable react/jsx-key -- they are never drawn */
export const refused = [
  // @ts-expect-error -- a store takes the place of the options
  <Game2048 store={store} seed={1} />,
  // @ts-expect-error -- of the newer options too
  <GameRoot store={store} newGame="random" />,
  // @ts-expect-error -- a size is a number
  <Game2048 rules={{ rows: 'four' }} />,
  // @ts-expect-error -- there is no such rule
  <Game2048 rules={{ columns: 4 }} />,
  // @ts-expect-error -- there is no such theme
  <Game2048 theme="neon" />,
  // @ts-expect-error -- there is no such kind of new game
  <Game2048 newGame="same" />,
  // @ts-expect-error -- there is no such label
  <Game2048 labels={{ points: 'Points' }} />,
  // @ts-expect-error -- there is no such command
  <Game2048 keys={{ jump: ['j'] }} />,
  // @ts-expect-error -- a command has a list of keys
  <Game2048 keys={{ undo: 'u' }} />,
  // @ts-expect-error -- a position is not a game
  <Game2048 game={game.state} />,
  // @ts-expect-error -- storage is synchronous
  <Game2048 storage={{ getItem: async () => null, setItem() {} }} />,
  // @ts-expect-error -- a board with no store needs a position
  <BoardView />,
  // @ts-expect-error -- a hint needs a coach
  <HintButton />,
  // @ts-expect-error -- a tile needs a value
  <TileFace />,
  // @ts-expect-error -- a limit is a number
  <Timer limitMs="60" />,
  // @ts-expect-error -- the root is a div
  <GameRoot ref={createRef<HTMLButtonElement>()} />,
];
