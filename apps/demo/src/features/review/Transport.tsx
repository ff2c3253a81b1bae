import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button, SpeedButton } from '../../ui/controls/Button.js';
import { momentBeyond, type Moment } from './moments.js';
import { rangeOf, SPEEDS, type Viewer } from './viewer.js';

/** The buttons that step, play, and go on to the next moment. */
export function Transport({
  viewer,
  moments,
}: {
  viewer: Viewer;
  moments: readonly Moment[];
}): ReactElement {
  const { t } = useLingui();
  const { game, first, last } = rangeOf(viewer);
  const playing = viewer.motion === 'playing';
  const next = momentBeyond(moments, viewer.game.position, 'next');

  return (
    <div className="transport">
      <Button
        icon="previous"
        label={t`Previous move`}
        inactive={game.position === first}
        onClick={() => viewer.stepBy(-1)}
      />
      <Button
        icon={playing ? 'pause' : 'play'}
        label={playing ? t`Pause` : t({ message: 'Play', context: 'playback' })}
        inactive={first === last}
        onClick={viewer.toggle}
      />
      <Button
        icon="next"
        label={t`Next move`}
        inactive={game.position === last}
        onClick={() => viewer.stepBy(1)}
      />
      <SpeedButton
        name={t`Speed`}
        speeds={SPEEDS}
        value={viewer.speed}
        shown={`${viewer.speed}×`}
        onChange={viewer.setSpeed}
      />
      <Button inactive={!next} onClick={next && (() => viewer.goTo(next.position))}>
        {t`Next moment`}
      </Button>
    </div>
  );
}
