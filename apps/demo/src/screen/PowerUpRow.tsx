import { isFinished } from '@2048/core';
import { PowerUps, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../ui/controls/Button.js';

/** Swap and Remove. On a stuck board, the player may also decline the rescue. */
export default function PowerUpRow(): ReactElement {
  const { t } = useLingui();
  const end = useGame((state) => state.end);
  const stuck = useGame(({ game }) => game.status === 'over' && !isFinished(game));
  return <PowerUps>{stuck && <Button onClick={end}>{t`End game`}</Button>}</PowerUps>;
}
