import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Button, SpeedButton } from '../../ui/controls/Button.js';
import { momentBeyond, type Moment } from './moments.js';
import { rangeOf, type Viewer } from './viewer.js';

const SPEEDS = [1, 2, 4, 16, 64, 256];

interface TransportProps {
  viewer: Viewer;
  moments: readonly Moment[];
  /** The player is choosing a move, so the board has the arrow keys. */
  trying: boolean;
}

/** The buttons and the keys that step, play, and go from moment to moment. */
export function Transport({ viewer, moments, trying }: TransportProps): ReactElement {
  const { t } = useLingui();
  const { speed, setSpeed, goTo, stepBy, toggle, show } = viewer;
  const { game, first, last } = rangeOf(viewer);
  const playing = viewer.motion === 'playing';
  const here = viewer.game.position;
  const next = momentBeyond(moments, here, 'next')?.position;
  const previous = momentBeyond(moments, here, 'previous')?.position;

  function actionOf({ key, target }: KeyboardEvent): (() => void) | undefined {
    if (key === 'Escape') return () => show({});
    // The slider has keys of its own.
    if (trying || (target instanceof HTMLInputElement && key !== ' ')) return undefined;
    return {
      ' ': target instanceof HTMLButtonElement ? undefined : toggle,
      ArrowLeft: () => stepBy(-1),
      ArrowRight: () => stepBy(1),
      ArrowUp: () => goTo(previous ?? here),
      ArrowDown: () => goTo(next ?? here),
      Home: () => goTo(0),
      End: () => goTo(Infinity),
    }[key];
  }

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented;
    const action = actionOf(event);
    if (!action || isTaken || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className="transport row">
      <Button
        icon="previous"
        label={t`Previous move`}
        inactive={game.position === first}
        onClick={() => stepBy(-1)}
      />
      <Button
        icon={playing ? 'pause' : 'play'}
        label={playing ? t`Pause` : t({ message: 'Play', context: 'playback' })}
        inactive={first === last}
        onClick={toggle}
      />
      <Button
        icon="next"
        label={t`Next move`}
        inactive={game.position === last}
        onClick={() => stepBy(1)}
      />
      <SpeedButton
        name={t`Speed`}
        speeds={SPEEDS}
        value={speed}
        shown={`${speed}×`}
        onChange={setSpeed}
      />
      <Button
        inactive={next === undefined}
        onClick={() => goTo(next ?? here)}
      >{t`Next moment`}</Button>
    </div>
  );
}
