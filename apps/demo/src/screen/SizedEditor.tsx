import { type Board } from '@2048/core';
import { BoardEditor } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useRef, type ReactElement } from 'react';
import { MAX_SIDE, MIN_SIDE } from '../games/modes.js';
import { Select } from '../ui/controls/Select.js';
import { formatNumber } from '../ui/language/format.js';
import { useLanguage } from '../ui/language/language.js';
import { useSettings } from '../ui/settings.js';
import './sized-editor.css';

const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);

interface SideProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

function Side({ label, value, onChange }: SideProps): ReactElement {
  // A pasted board may be of a size that is not on offer.
  const sides = [...new Set([...SIDES, value])].sort((a, b) => a - b);
  return (
    <Select
      label={label}
      value={String(value)}
      options={sides.map((side) => [String(side), formatNumber(side)])}
      onChange={(side) => onChange(Number(side))}
    />
  );
}

/** Cuts a board, or adds empty cells, at its bottom and its right. */
function resized(board: Board, rows: number, cols: number): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => board[row]?.[col] ?? 0),
  );
}

interface SizedEditorProps {
  board: Board;
  onChange: (board: Board) => void;
}

/** The site's board editor: the library's, with a choice of rows and columns. */
export function SizedEditor({ board, onChange }: SizedEditorProps): ReactElement {
  const { t } = useLingui();
  const { theme } = useSettings();
  const { labels } = useLanguage();
  const [rows, cols] = [board.length, board[0]?.length ?? 0];
  // Tiles that a smaller size has cut off come back with a larger one, until the board is edited.
  const last = useRef<{ whole: Board; shown: Board }>(undefined);

  function resize(newRows: number, newCols: number): void {
    const whole = last.current?.shown === board ? last.current.whole : board;
    last.current = { whole, shown: resized(whole, newRows, newCols) };
    onChange(last.current.shown);
  }

  return (
    <BoardEditor theme={theme} labels={labels} board={board} onChange={onChange}>
      <div className="board-size spread">
        <Side label={t`Rows`} value={rows} onChange={(side) => resize(side, cols)} />
        <span aria-hidden>×</span>
        <Side label={t`Columns`} value={cols} onChange={(side) => resize(rows, side)} />
      </div>
    </BoardEditor>
  );
}
