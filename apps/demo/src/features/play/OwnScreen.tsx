import { Best } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Figure } from '../../ui/controls/Figure.js';
import { MODES, PRESET_TITLES, type GameChoice } from '../../games/modes.js';
import { openOwn } from '../../games/own.js';
import { formatTime } from '../../ui/language/format.js';
import { GameScreen } from '../../screen/GameScreen.js';
import { useSettings } from '../../ui/settings.js';
import { useTotals } from '../../games/statistics/counting.js';

function BestTime({ choice }: { choice: GameChoice }): ReactElement {
  const { t } = useLingui();
  const best = useTotals(choice)?.best.ms;
  return (
    <Figure
      caption={t({ message: 'Best', context: 'time' })}
      value={best ? formatTime(best, { tenths: true }) : '–'}
    />
  );
}

/** The player's own game, of the size, rules and mode that the settings name. */
export function OwnScreen(): ReactElement {
  const { t } = useLingui();
  const settings = useSettings();
  const { mode, preset } = settings;
  return (
    <GameScreen
      kind="own"
      store={openOwn(settings)}
      mode={mode}
      subtitle={preset === 'classic' ? undefined : t(PRESET_TITLES[preset])}
      figure={MODES[mode].sprint ? <BestTime choice={settings} /> : <Best />}
    />
  );
}
