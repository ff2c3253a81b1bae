import { AutoplayButton, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { isOwnWork, WORTH_KEEPING } from '../games/facts.js';
import { SpeedButton } from '../ui/controls/Button.js';
import { changeSettings, PACES, useSettings, type Settings } from '../ui/settings.js';
import { AutoplayQuestion } from './AutoplayQuestion.js';
import { careful, quick } from './coach/coaches.js';
import './autoplay.css';

const AUTOPLAY: Record<Settings['pace'], { speed: number; coach: typeof quick }> = {
  slow: { speed: 2, coach: careful },
  steady: { speed: 4, coach: careful },
  fast: { speed: 16, coach: quick },
  max: { speed: Infinity, coach: quick },
};

/** Autoplay and its speed. It asks first if the game is `counted`, and is well under way. */
export function Autoplay({ counted }: { counted: boolean }): ReactElement {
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
    <div className="autoplay">
      <AutoplayButton ref={button} {...AUTOPLAY[pace]} onClick={askFirst} />
      <SpeedButton
        name={t`Autoplay speed`}
        speeds={PACES}
        value={pace}
        shown={{ slow: '½×', steady: '1×', fast: '4×', max: t`Max` }[pace]}
        onChange={(next) => changeSettings({ pace: next })}
      />
      {askedAbout === game && <AutoplayQuestion onAnswer={answer} />}
    </div>
  );
}
