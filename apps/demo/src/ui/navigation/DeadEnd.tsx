import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../controls/Button.js';
import { visit } from './place.js';

/** A screen that says why there is nothing to show, and leads back to the game. */
export function DeadEnd({
  cause,
  children,
}: {
  cause: string;
  children?: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  return (
    <div className="dead-end centred">
      <h1 className="wordmark">2048</h1>
      <p role="alert">{cause}</p>
      <div className="row">
        <Button look="primary" onClick={() => visit('')}>
          {t`My game`}
        </Button>
        {children}
      </div>
    </div>
  );
}
