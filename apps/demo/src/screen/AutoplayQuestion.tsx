import { useLingui } from '@lingui/react/macro';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { Button } from '../ui/controls/Button.js';

/** Asks before Autoplay takes a game out of the records. */
export function AutoplayQuestion({ onAnswer }: { onAnswer: (yes: boolean) => void }): ReactElement {
  const { t } = useLingui();
  const id = useId();
  const no = useRef<HTMLButtonElement>(null);
  useEffect(() => no.current?.focus(), []);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape bubbles up from its buttons
    <div
      className="question"
      role="alertdialog"
      aria-labelledby={id}
      onKeyDown={({ key }) => key === 'Escape' && onAnswer(false)}
    >
      <p
        id={id}
      >{t`After Autoplay, this game no longer counts for Best or Statistics, even if you undo.`}</p>
      <div className="row">
        <Button ref={no} look="primary" onClick={() => onAnswer(false)}>
          {t`Keep my game`}
        </Button>
        <Button onClick={() => onAnswer(true)}>{t`Autoplay anyway`}</Button>
      </div>
    </div>
  );
}
