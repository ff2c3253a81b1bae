'use client';

import { createGame, type Board, type GameState } from '@2048/core';
import {
  forwardRef,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { isInField } from '../input/host.js';
import { commandOfKey, extraKeys } from '../input/keys.js';
import { gameLabels } from '../labels/game.js';
import { editorLabels } from '../labels/parts.js';
import { coordinates } from '../motion/scene.js';
import { Button } from '../view/controls.js';
import { useLabels, useTileName } from '../view/frame-context.js';
import { Frame, type ViewProps } from '../view/Frame.js';
import { UNDO_ICON } from '../view/icons.js';
import { Surface } from '../view/Surface.js';
import { PasteButton } from './PasteButton.js';
import { TilePalette } from './TilePalette.js';
import { typeKey } from './typed-tile.js';

type PlayOnly = 'keyboard' | 'keys' | 'paused' | 'onCellPress' | 'animationDuration';

export interface BoardEditorProps extends Omit<ViewProps, PlayOnly | 'onChange'> {
  /** Rows from the top, with 0 for an empty cell. It may have no tile at all. */
  board: Board;
  /** Hears each edit. A pasted board may be of another size. */
  onChange: (board: Board) => void;
}

const LABELS = { ...gameLabels, ...editorLabels };

/** Throws, naming the place, if it is not a board. */
function stateOf(board: Board): GameState {
  const isEmpty = Array.isArray(board) && board.flat().every((value) => value === 0);
  if (!isEmpty) return createGame({ seed: 0, board }).state;
  // No game can start without a tile, so the empty board is a full one with its tiles taken off.
  const { state } = createGame({ seed: 0, board: board.map((row: Board[0]) => row.map(() => 2)) });
  return { ...state, cells: state.cells.map(() => null) };
}

function Editor({
  board,
  onChange,
  children,
}: Pick<BoardEditorProps, 'board' | 'onChange' | 'children'>): ReactElement {
  const say = useLabels(LABELS);
  const nameOf = useTileName();
  const state = useMemo(() => stateOf(board), [board]);
  const [chosen, setChosen] = useState(2);
  const [past, setPast] = useState<readonly Board[]>([]);
  const [news, setNews] = useState('');
  // The digits typed so far into the cell that has focus, and the boards to undo to before them.
  const typing = useRef<{ digits: string; past: readonly Board[] }>(undefined);
  const valueAt = (cell: number): number => state.cells[cell]?.value ?? 0;

  function edit(next: Board, told: string, earlier = [...past, board]): void {
    typing.current = undefined;
    setNews(told);
    if (JSON.stringify(next) === JSON.stringify(board)) return;
    setPast(earlier);
    onChange(next);
  }

  function set(cell: number, value: number, earlier?: Board[]): void {
    const [row, col] = coordinates(cell, state.rules.cols);
    edit(
      board.map((values, y) => values.map((old, x) => (y === row && x === col ? value : old))),
      say('cell', { value: value ? nameOf(value) : say('empty'), row: row + 1, col: col + 1 }),
      earlier,
    );
  }

  function undo(): void {
    const before = past.at(-1);
    if (!before) return;
    edit(before, say('editUndone'));
    setPast(past.slice(0, -1));
  }

  function onCellKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = [...event.currentTarget.children].findIndex((each) => each === event.target);
    const begun = typing.current;
    const typed = typeKey({ value: valueAt(cell), digits: begun?.digits ?? '' }, event.key);
    if (!typed) return;
    event.preventDefault();
    // One number is one step to undo, however many digits it has.
    const earlier = begun && typed.digits.length > 1 ? [...begun.past] : [...past, board];
    set(cell, typed.value, earlier);
    typing.current = { digits: typed.digits, past: earlier };
  }

  function onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || isInField(event.nativeEvent)) return;
    if (commandOfKey(event.nativeEvent, extraKeys) !== 'undo') return;
    event.preventDefault();
    undo();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- keys bubble up from the buttons
    <div className="g2048-editor" data-part="editor" onKeyDown={onKey}>
      <Surface
        state={state}
        cause="load"
        tabIndex={-1}
        picking={{
          'aria-description': say('editorInstructions'),
          onPress: (cell) => set(cell, valueAt(cell) === chosen ? 0 : chosen),
          onKeyDown: onCellKey,
          onBlur: () => (typing.current = undefined),
        }}
      />
      <TilePalette chosen={chosen} onChoose={setChosen} />
      <div className="g2048-toolbar">
        <Button label={say('undo')} icon={UNDO_ICON} inactive={past.length === 0} onPress={undo} />
        <Button
          label={say('clear')}
          inactive={!state.cells.some(Boolean)}
          onPress={() =>
            edit(
              board.map((row) => row.map(() => 0)),
              say('cleared'),
            )
          }
        />
        <PasteButton board={board} onPaste={(pasted) => edit(pasted, say('pasted'))} />
        {children}
      </div>
      <div className="g2048-spoken" aria-live="polite" aria-atomic>
        {news}
      </div>
    </div>
  );
}

/** Sets up a position, outside any game. The host holds the board. Children join the toolbar. */
export const BoardEditor = forwardRef<HTMLDivElement, BoardEditorProps>(function BoardEditor(
  { board, onChange, children, ...view },
  ref,
) {
  return (
    <Frame
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={view.labels?.editor ?? editorLabels.editor}
      {...view}
      rootRef={ref}
      status="playing"
    >
      <Editor board={board} onChange={onChange}>
        {children}
      </Editor>
    </Frame>
  );
});
