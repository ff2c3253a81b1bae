import { createGame, type Board } from '@2048/core';
import { BoardView } from '@2048/react';
import { useMemo, type ReactElement } from 'react';
import { useSettings } from '../../ui/settings.js';

/** A small board, as an ornament. It keeps its figures, since some themes colour all tiles alike. */
export function Thumbnail({ board }: { board: Board }): ReactElement {
  const { theme } = useSettings();
  const { state } = useMemo(() => createGame({ seed: 0, board }), [board]);
  return <BoardView state={state} theme={theme} aria-hidden />;
}
