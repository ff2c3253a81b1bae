import { createGame, Game2048 } from '@2048/react';
import type { ReactElement } from 'react';
import { Intro } from '../Intro';

// A game is plain data, so the server can make one and hand it to the browser.
const puzzle = createGame({
  seed: 'puzzle',
  score: 18_432,
  board: [
    [1024, 512, 256, 128],
    [8, 16, 32, 64],
    [4, 4, 0, 0],
    [2, 0, 0, 0],
  ],
});

export default function Puzzle(): ReactElement {
  return (
    <>
      <Intro title="Finish what was started" code='<Game2048 game={puzzle} newGame="same-board" />'>
        Everything that 2048 needs is on the board. Fold the chain up, from its small end.
      </Intro>
      <Game2048 game={puzzle} newGame="same-board" />
    </>
  );
}
