import { UndoButton, useGame, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { useSettings, type Settings } from '../settings.js';

const LIMITS: Record<Settings['undo'], number> = { off: 0, three: 3, free: Infinity };

/** The limit is not one of the game's rules, so that a change of it holds for the game in hand. */
export function undosLeft({ undos }: Game, setting: Settings['undo']): number {
  return Math.max(LIMITS[setting] - undos, 0);
}

/** The undo button, with the count of those left where they are limited. */
export function Undo(): ReactElement {
  const { t } = useLingui();
  const setting = useSettings().undo;
  const { game, undo } = useGame((state) => state);
  if (setting !== 'three') return <UndoButton />;
  const left = undosLeft(game, setting);
  return (
    <Button
      icon="undo"
      label={t`Undo, ${left} left`}
      inactive={left === 0 || !game.canUndo}
      onClick={undo}
    >
      {`${left}`}
    </Button>
  );
}
