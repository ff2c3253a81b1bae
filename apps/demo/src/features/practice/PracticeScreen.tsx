import { legalMoves, toBoard, type Board, type Game, type GameState } from '@2048/core';
import { BoardEditor, createGameStore, useGame, type GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Figure } from '../../ui/controls/Figure.js';
import { atEnd, startingState } from '../../games/facts.js';
import { haveSameStart, loadPractice, practiceFrom, practiceGame } from '../../games/practice.js';
import { openPanel, openWith } from '../../ui/navigation/place.js';
import { GameScreen } from '../../screen/GameScreen.js';
import { Masthead } from '../../screen/Masthead.js';
import { useShowGame } from '../../screen/shown-game.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import './practice.css';

/** The highest score among the tries at this position that are kept. */
function BestTry(): ReactElement {
  const { t } = useLingui();
  const game = useGame((state) => state.game);
  const earlier = useGame((state) => state.earlierGames());
  const best = useMemo(
    () =>
      Math.max(
        0,
        ...earlier
          .filter((other) => haveSameStart(other, game))
          .map((other) => atEnd(other).state.score),
      ),
    // oxlint-disable-next-line react/exhaustive-deps -- a game's start changes only with its seed
    [earlier, game.seed],
  );
  return <Figure caption={t`Best try`} value={Math.max(best, game.state.score)} />;
}

function Editor({ start, onClose }: { start: GameState; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [board, setBoard] = useState<Board>(() => toBoard(start));
  const unchanged = JSON.stringify(board) === JSON.stringify(toBoard(start));
  const draft = useMemo(
    () =>
      board.flat().some(Boolean)
        ? practiceGame(board, unchanged ? start.score : 0, start.rules)
        : null,
    [board, unchanged, start],
  );
  const store = useMemo(
    () => createGameStore({ game: draft ?? practiceFrom(start) }),
    [draft, start],
  );
  useShowGame({ kind: 'practice', store });
  const view = useBoardProps({ ...start.rules, rows: board.length, cols: board[0]?.length ?? 1 });
  const playable = draft !== null && !draft.state.over;

  const action = (
    <Button
      look="primary"
      inactive={!playable}
      onClick={() => (unchanged || !draft ? onClose() : openWith('practice', draft))}
    >
      {t({ message: 'Practise', context: 'verb' })}
    </Button>
  );
  return (
    <div className="screen editing" style={view.style}>
      <Masthead kind="practice" subtitle={t`Set up a board`} action={action}>
        <output className="note">
          {playable
            ? t`Choose a tile, then the cells to put it in.`
            : t`The board needs a tile, and a move to make.`}
        </output>
      </Masthead>
      <BoardEditor theme={view.theme} labels={view.labels} board={board} onChange={setBoard} />
    </div>
  );
}

function Tries({
  position,
  onEdit,
}: {
  position: Game;
  onEdit: (start: GameState) => void;
}): ReactElement | null {
  const { t } = useLingui();
  const [store, setStore] = useState<GameStore>();
  // oxlint-disable-next-line react/set-state-in-effect -- taking up a position writes to storage, which a render must not
  useLayoutEffect(() => setStore(loadPractice(position)), [position]);
  if (!store) return null;

  const links = (
    <div className="practice-links">
      <Button look="quiet" onClick={() => onEdit(startingState(store.getState().game))}>
        {t`Edit board`}
      </Button>
      <Button look="quiet" onClick={() => openPanel('share')}>
        {t`Share`}
      </Button>
    </div>
  );
  return (
    <GameScreen
      kind="practice"
      store={store}
      subtitle={t`Practice`}
      figure={<BestTry />}
      footnote={links}
    />
  );
}

/** One position, again and again with fresh tiles. A board with no move opens in the editor. */
export default function PracticeScreen({ game }: { game: Game }): ReactElement {
  const [position] = useState(() => practiceFrom(game.state));
  const [editing, setEditing] = useState(
    legalMoves(position.state).length > 0 ? null : position.state,
  );
  if (editing) return <Editor start={editing} onClose={() => setEditing(null)} />;
  return <Tries position={position} onEdit={setEditing} />;
}
