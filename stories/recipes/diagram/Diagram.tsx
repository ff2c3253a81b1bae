import { slide, type Board } from '@2048/core';
import { BoardView, createGame, type BoardViewProps } from '@2048/react';
import type { ReactElement } from 'react';

type Look = Pick<BoardViewProps, 'theme' | 'labels'>;

const BEFORE: Board = [
  [2, 2, 2, 2],
  [8, 8, 16, 0],
  [0, 4, 0, 4],
];

function Figure({ board, text, ...look }: Look & { board: Board; text: string }): ReactElement {
  // A diagram gets no new tile, so any seed will do.
  const { state } = createGame({ seed: 0, board });
  return (
    <figure>
      <figcaption>{text}</figcaption>
      <BoardView {...look} state={state} animationDuration={0} />
    </figure>
  );
}

export function Diagram(look: Look): ReactElement {
  const { board, points } = slide(BEFORE, 'left');
  return (
    <div className="exhibits">
      <Figure {...look} board={BEFORE} text="A tile merges once a move." />
      <Figure {...look} board={board} text={`So a move left scores ${points}.`} />
    </div>
  );
}
