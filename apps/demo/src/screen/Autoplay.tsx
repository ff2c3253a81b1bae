import { AutoplayButton, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useId, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { isOwnWork, WORTH_KEEPING } from '../games/facts.js';
import { Button, SpeedButton } from '../ui/controls/Button.js';
import { takeFocus } from '../ui/controls/focus.js';
import { changeSettings, PACES, useSettings, type Settings } from '../ui/settings.js';
import { careful, quick } from './coach/coaches.js';

const AUTOPLAY: Record<Settings['pace'], { speed: number; coach: typeof quick }> = {
  slow: { speed: 2, coach: careful },
  steady: { speed: 4, coach: careful },
  fast: { speed: 16, coach: quick },
  max: { speed: Infinity, coach: quick },
};

/** Asks before Autoplay takes a game out of the records. */
function Question({ onAnswer }: { onAnswer: (yes: boolean) => void }): ReactElement {
  const { t } = useLingui();
  const id = useId();

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape bubbles up from its buttons
    <div
      className="question card"
      role="alertdialog"
      aria-labelledby={id}
      onKeyDown={({ key }) => key === 'Escape' && onAnswer(false)}
    >
      <p
        id={id}
      >{t`After Autoplay, this game no longer counts for Best or Statistics, even if you undo.`}</p>
      <div className="row">
        <Button ref={takeFocus} look="primary" onClick={() => onAnswer(false)}>
          {t`Keep my game`}
        </Button>
        <Button onClick={() => onAnswer(true)}>{t`Autoplay anyway`}</Button>
      </div>
    </div>
  );
}

/** Autoplay and its speed. It asks first if the game is `counted`, and is well under way. */
export default function Autoplay({ counted }: { counted: boolean }): ReactElement {
  const { t } = useLingui();
  const { pace } = useSettings();
  const game = useGame((state) => state.game);
  const button = useRef<HTMLButtonElement>(null);
  const agreed = useRef(false);
  // Any change to the game withdraws the question.
  const [askedAbout, setAskedAbout] = useState<typeof game>();

  function askFirst(press: MouseEvent): void {
    const worthKeeping = counted && isOwnWork(game) && game.length >= WORTH_KEEPING;
    if (agreed.current || !worthKeeping || game.state.over) return;
    // A press that stops it, before the coach has made its first move, needs no question.
    if (press.currentTarget.ariaPressed === 'true') return;
    press.preventDefault();
    setAskedAbout(game);
  }

  function answer(yes: boolean): void {
    setAskedAbout(undefined);
    button.current?.focus();
    agreed.current = yes;
    if (yes) button.current?.click();
    agreed.current = false;
  }

  return (
    <div className="autoplay segments spread">
      <AutoplayButton ref={button} {...AUTOPLAY[pace]} onClick={askFirst} />
      <SpeedButton
        name={t`Autoplay speed`}
        speeds={PACES}
        value={pace}
        shown={{ slow: '½×', steady: '1×', fast: '4×', max: t`Max` }[pace]}
        onChange={(next) => changeSettings({ pace: next })}
      />
      {askedAbout === game && <Question onAnswer={answer} />}
    </div>
  );
}
