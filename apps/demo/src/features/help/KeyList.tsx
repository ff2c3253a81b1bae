import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { openPanel } from '../../ui/navigation/place.js';
import { COMMAND_TITLES, isOnKeyboard, useKeyName } from '../../screen/commands.js';
import { COMMANDS, keysInUse, useSettings } from '../../ui/settings.js';

/** The keys in use, the player's changes included. */
export function KeyList(): ReactElement {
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
              <dd>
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
