import { BoardView, createGame, reduce } from '@2048/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Panel } from '../../ui/navigation/Panel.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { KeyList } from './KeyList.js';
import './help.css';

const before = createGame({
  seed: 'example',
  board: [
    [2, 0, 2, 8],
    [0, 16, 16, 0],
  ],
});
const after = reduce(before, { type: 'move', direction: 'left' });

const topicsFor = (target: number): [heading: MessageDescriptor, text: MessageDescriptor][] => [
  [msg`Slide`, msg`Swipe, or use the keys below. Every tile slides as far as it can.`],
  [
    msg`Merge`,
    msg`Two equal tiles that meet become one of twice the value. Then a new tile appears.`,
  ],
  [msg`Reach ${target}`, msg`That wins, and you can play on. The game ends when nothing can move.`],
  [msg`A tip`, msg`Keep your largest tile in a corner, and build a falling row beside it.`],
  [
    msg`Stuck?`,
    msg`Hint shows a good move, and offers Autoplay, which takes over until you move. That game sets no record.`,
  ],
  [
    msg`Modes`,
    msg`Play with power-ups, race the clock, or try the daily game. The button beside the menu chooses, and each mode keeps its own game and records.`,
  ],
  [
    msg`Review`,
    msg`Plays a game back, shows where it turned, and lets you try those moments again.`,
  ],
  [msg`Practice`, msg`Set up any board, and play it as often as you like. It sets no record.`],
];

export default function HelpPanel({ store }: ShownGame): ReactElement {
  const { t } = useLingui();
  const [moved, setMoved] = useState(false);
  const { state } = moved ? after : before;

  return (
    <Panel title={t`How to play`}>
      <div className="example">
        <BoardView {...useBoardProps(state.rules)} state={state} />
        <Button
          icon={moved ? 'undo' : 'arrow'}
          data-direction={moved ? undefined : 'left'}
          onClick={() => setMoved(!moved)}
        >
          {moved ? t`Try again` : t`Slide left`}
        </Button>
      </div>
      {topicsFor(store.getState().game.state.rules.target).map(([heading, text]) => (
        <div key={heading.id}>
          <h3>{t(heading)}</h3>
          <p className="note">{t(text)}</p>
        </div>
      ))}
      <KeyList />
      <div>
        <h3>{t`Gamepad`}</h3>
        <p className="note">
          {t`The direction pad or left stick slides. The shoulder buttons undo and redo, the top face button gives a hint, and Start begins a new game.`}
        </p>
      </div>
    </Panel>
  );
}
