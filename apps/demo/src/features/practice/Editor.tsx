import { toBoard, type GameState } from '@2048/core';
import { createGameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import * as v from 'valibot';
import { startName } from '../../games/archive/archived-game.js';
import { wholeNumber } from '../../games/format.js';
import { practiceFrom, practiceGame } from '../../games/practice.js';
import { Masthead } from '../../screen/Masthead.js';
import { GameDialog } from '../../screen/shown-game.js';
import { SizedEditor } from '../../screen/SizedEditor.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { Button } from '../../ui/controls/Button.js';
import { openWith, place } from '../../ui/navigation/place.js';
import { useTabValue } from './use-tab-value.js';

/** The fragment of the editor. */
export const EDITOR = 'practice/edit';

const boardShape = v.array(v.array(wholeNumber()));

/** Sets up a board to practise, beginning from `start`. The tab keeps it through a reload or Back. */
export function Editor({ start }: { start: GameState }): ReactElement {
  const { t } = useLingui();
  const original = useMemo(() => toBoard(start), [start]);
  const [edited, setBoard] = useTabValue<typeof original>(
    `2048:draft:${startName(start)}`,
    boardShape,
  );
  const board = edited ?? original;
  const unchanged = JSON.stringify(board) === JSON.stringify(original);
  const blank = !board.flat().some(Boolean);
  const draft = useMemo(
    () => (blank ? undefined : practiceGame(board, unchanged ? start.score : 0, start.rules)),
    [blank, board, unchanged, start],
  );
  const store = useMemo(
    () => createGameStore({ game: draft ?? practiceFrom(start) }),
    [draft, start],
  );
  const view = useBoardProps({ ...start.rules, rows: board.length, cols: board[0]?.length ?? 1 });
  const playable = draft !== undefined && !draft.state.over;

  function practise(): void {
    const cameFromTry = place.getState().save !== '';
    if (unchanged && cameFromTry) history.back();
    else if (draft) openWith('practice', draft);
  }

  const action = (
    <Button look="primary" inactive={!playable} onClick={practise}>
      {t({ message: 'Practise', context: 'verb' })}
    </Button>
  );
  return (
    <>
      <div className="screen split editing" style={view.style}>
        <Masthead kind="practice" subtitle={t`Set up a board`} action={action}>
          <output className="note">
            {playable
              ? t`Choose a tile, then the cells to put it in.`
              : t`The board needs a tile, and a move to make.`}
          </output>
          {!unchanged && <Button onClick={() => setBoard(original)}>{t`Reset`}</Button>}
        </Masthead>
        <SizedEditor board={board} onChange={setBoard} />
      </div>
      <GameDialog kind="practice" store={store} blank={blank} />
    </>
  );
}
