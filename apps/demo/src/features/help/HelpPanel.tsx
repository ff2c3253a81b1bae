import { BoardView, createGame, reduce } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { openPanel } from '../../ui/navigation/place.js';
import { COMMAND_TITLES, isOnKeyboard, useKeyName } from '../../screen/commands.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { COMMANDS, keysInUse, useSettings } from '../../ui/settings.js';

const before = createGame({
  seed: 'example',
  board: [
    [2, 0, 2, 8],
    [0, 16, 16, 0],
  ],
});
const after = reduce(before, { type: 'move', direction: 'left' });

/** The keys in use, the player's changes included. */
function KeyList(): ReactElement {
  const { t } = useLingui();
  const keys = keysInUse(useSettings().keys);
  const nameOf = useKeyName();

  return (
    <section className="key-list">
      <h3>{t`Keys`}</h3>
      <dl>
        {COMMANDS.map((command) => {
          const bound = keys[command]?.filter(isOnKeyboard) ?? [];
          return (
            <div key={command} className="spread">
              <dt className="note">{t(COMMAND_TITLES[command])}</dt>
              <dd className="keys">
                {bound.map((key) => (
                  <kbd key={key}>{nameOf(key)}</kbd>
                ))}
                {bound.length === 0 && <span className="note">{t`No key`}</span>}
              </dd>
            </div>
          );
        })}
      </dl>
      <Button onClick={() => openPanel('keys')}>{t`Change keys`}</Button>
    </section>
  );
}

function topic(heading: string, text: string): ReactElement {
  return (
    <div>
      <h3>{heading}</h3>
      <p className="note">{text}</p>
    </div>
  );
}

export default function HelpPanel({ store }: ShownGame): ReactElement {
  const { t } = useLingui();
  const [moved, setMoved] = useState(false);
  const { state } = moved ? after : before;
  const { target } = store.getState().game.state.rules;

  return (
    <Panel title={t`How to play`}>
      <div className="example centred">
        <BoardView {...useBoardProps(state.rules)} state={state} style={{ maxWidth: '16rem' }} />
        <Button
          icon={moved ? 'undo' : 'arrow'}
          data-direction={moved ? undefined : 'left'}
          onClick={() => setMoved(!moved)}
        >
          {moved ? t`Try again` : t`Slide left`}
        </Button>
      </div>
      {topic(t`Slide`, t`Swipe, or use the keys below. Every tile slides as far as it can.`)}
      {topic(
        t`Merge`,
        t`Two equal tiles that meet become one of twice the value. Then a new tile appears.`,
      )}
      {topic(
        t`Reach ${target}`,
        t`That wins, and you can play on. The game ends when nothing can move.`,
      )}
      {topic(t`A tip`, t`Keep your largest tile in a corner, and build a falling row beside it.`)}
      {topic(
        t`Stuck?`,
        t`Hint shows a good move, and offers Autoplay, which takes over until you move. That game sets no record.`,
      )}
      {topic(
        t`Modes`,
        t`Play with power-ups, race the clock, or try the daily game. The button beside the menu chooses, and each mode keeps its own game and records.`,
      )}
      {topic(
        t`Review`,
        t`Plays a game back, shows where it turned, and lets you try those moments again.`,
      )}
      {topic(
        t`Practice`,
        t`Set up any board, and play it as often as you like. It sets no record.`,
      )}
      <KeyList />
      {topic(
        t`Gamepad`,
        t`The direction pad or left stick slides. The shoulder buttons undo and redo, the top face button gives a hint, and Start begins a new game.`,
      )}
    </Panel>
  );
}
