import { Best } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { PRESET_TITLES } from '../../shared/games/modes.js';
import { openOwn } from '../../shared/games/own.js';
import { GameScreen } from '../../shared/screen/GameScreen.js';
import { useSettings } from '../../shared/settings.js';

/** The player's own game, of the size, rules and mode that the settings name. */
export function OwnScreen(): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const subtitle = settings.preset === 'classic' ? undefined : t(PRESET_TITLES[settings.preset]);
  return <GameScreen kind="own" store={openOwn(settings)} subtitle={subtitle} figure={<Best />} />;
}
