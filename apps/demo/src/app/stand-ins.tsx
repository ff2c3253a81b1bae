// What is shown while a screen or a panel is slow to come, or if it cannot be fetched.

import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../ui/controls/Button.js';
import { closePanels, PANEL_TITLE, visit } from '../ui/navigation/place.js';
import { Loading } from '../ui/navigation/waiting.js';

export function SlowScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <div className="stand-in">
      <h1 className="wordmark">2048</h1>
      <Loading>{t`Loading…`}</Loading>
      <Button onClick={() => visit('')}>{t`My game`}</Button>
    </div>
  );
}

export function SlowPanel(): ReactElement {
  const { t } = useLingui();
  return (
    <div className="stand-in" id={PANEL_TITLE}>
      <Loading>{t`Loading…`}</Loading>
      <Button onClick={() => void closePanels()}>{t`Close`}</Button>
    </div>
  );
}

export function FailedPanel(): ReactElement {
  const { t } = useLingui();
  return (
    <div className="stand-in" id={PANEL_TITLE}>
      <p role="alert">{t`This part could not be opened. Your game is safe.`}</p>
      <Button onClick={() => void closePanels()}>{t`Close`}</Button>
      <Button onClick={() => location.reload()}>{t`Reload`}</Button>
    </div>
  );
}
