import { parseGame, type Game } from '@2048/core';
import { describeRefusal } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type ComponentType, type ReactElement } from 'react';
import { isLocked, LOCKED } from '../games/contest.js';
import { openOwn } from '../games/slots.js';
import { useLanguage } from '../ui/language/language.js';
import { DeadEnd } from '../ui/navigation/DeadEnd.js';
import { settings } from '../ui/settings.js';

interface WithGameProps {
  screen: ComponentType<{ game: Game }>;
  /** Empty when the address was opened afresh, which shows the player's own game. */
  save: string;
}

/** Hands a screen the game that it was opened with, unless that game is locked. */
export default function WithGame({ screen: Screen, save }: WithGameProps): ReactElement {
  const { t } = useLingui();
  const { labels } = useLanguage();
  const [opened] = useState(() =>
    save
      ? parseGame(save)
      : { ok: true as const, game: openOwn(settings.getState()).getState().game },
  );
  if (!opened.ok) return <DeadEnd cause={describeRefusal(opened.error, labels)} />;
  return isLocked(opened.game) ? <DeadEnd cause={t(LOCKED)} /> : <Screen game={opened.game} />;
}
