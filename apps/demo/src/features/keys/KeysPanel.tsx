import { useLingui } from '@lingui/react/macro';
import { useId, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { COMMAND_TITLES, isOnKeyboard, useKeyName } from '../../screen/commands.js';
import { changeSettings, COMMANDS, useSettings, type Command } from '../../ui/settings.js';
import { SettingsNotice } from '../../ui/notices.js';
import { keysOf, unbind } from './bindings.js';
import { KeyCatcher } from './KeyCatcher.js';
import './keys.css';

interface RowProps {
  command: Command;
  /** Whether it is waiting for a key to add. */
  waiting: boolean;
  onWait: (command: Command | undefined) => void;
  onNews: (news: string) => void;
}

function Row({ command, waiting, onWait, onNews }: RowProps): ReactElement {
  const { t } = useLingui();
  const { keys } = useSettings();
  const nameOf = useKeyName();
  const id = useId();
  const add = useRef<HTMLButtonElement>(null);
  const action = t(COMMAND_TITLES[command]);
  const bound = keysOf(keys, command).filter(isOnKeyboard);

  // The focus moves to the + button, since the element that has it is about to be removed.
  function finish(news: string): void {
    add.current?.focus();
    onWait(undefined);
    onNews(news);
  }

  function remove(key: string): void {
    changeSettings({ keys: unbind(keys, command, key) });
    finish(t`${{ key: nameOf(key) }} is no longer a key for “${action}”.`);
  }

  return (
    <li className="binding">
      <h3 id={id}>{action}</h3>
      <ul className="keys" aria-labelledby={id}>
        {bound.map((key) => (
          <li key={key}>
            <Button
              look="quiet"
              label={t`Remove ${{ key: nameOf(key) }} from “${action}”`}
              onClick={() => remove(key)}
            >
              <kbd>{nameOf(key)}</kbd>
            </Button>
          </li>
        ))}
        {bound.length === 0 && <li className="note">{t`No key`}</li>}
      </ul>
      <Button
        ref={add}
        look={waiting ? 'primary' : 'quiet'}
        icon={waiting ? 'close' : 'plus'}
        label={t`Add a key for “${action}”`}
        aria-expanded={waiting}
        onClick={() => onWait(waiting ? undefined : command)}
      />
      {waiting && <KeyCatcher command={command} onDone={finish} />}
    </li>
  );
}

export default function KeysPanel(): ReactElement {
  const { t } = useLingui();
  const { keys } = useSettings();
  const [waiting, setWaiting] = useState<Command>();
  const [news, setNews] = useState('');

  function reset(): void {
    changeSettings({ keys: {} });
    setWaiting(undefined);
    setNews(t`The usual keys are back.`);
  }

  return (
    <Panel title={t`Keys`}>
      <SettingsNotice />
      <section>
        <p className="note">{t`Choose + to add a key, or a key to remove it.`}</p>
        <ul>
          {COMMANDS.map((command) => (
            <Row
              key={command}
              command={command}
              waiting={command === waiting}
              onWait={setWaiting}
              onNews={setNews}
            />
          ))}
        </ul>
        <Button icon="undo" inactive={Object.keys(keys).length === 0} onClick={reset}>
          {t`Reset all keys`}
        </Button>
      </section>
      <output className="spoken">{news}</output>
    </Panel>
  );
}
