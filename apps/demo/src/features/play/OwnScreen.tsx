import { useGame, type GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { categoryName, MODES, PRESET_TITLES, type GameChoice } from '../../games/modes.js';
import { openOwn } from '../../games/slots.js';
import { GameScreen } from '../../screen/GameScreen.js';
import { useRecords } from '../../screen/use-records.js';
import { Figure } from '../../ui/controls/Figure.js';
import { formatTime } from '../../ui/language/format.js';
import { useLanguage } from '../../ui/language/language.js';
import { useSettings } from '../../ui/settings.js';

/** The record. Until the archive answers, or if it cannot, the slot's own best score stands in. */
function Best({ choice, store }: { choice: GameChoice; store: GameStore }): ReactElement {
  const { t } = useLingui();
  const { labels } = useLanguage();
  const slotBest = useGame(({ best }) => best);
  const { records, score = slotBest } = useRecords(choice, store);
  if (!MODES[choice.mode].sprint)
    return <Figure name="best" caption={labels.best ?? 'Best'} value={score} />;
  const ms = records?.result.ms?.result?.ms;
  return (
    <Figure
      caption={t({ message: 'Best', context: 'time' })}
      value={ms ? formatTime(ms, { tenths: true }) : '–'}
    />
  );
}

/** The player's own game, of the size, rules and mode that the settings name. */
export function OwnScreen(): ReactElement {
  const { t } = useLingui();
  const { rows, cols, preset, mode } = useSettings();
  const choice = { rows, cols, preset, mode };
  const store = openOwn(choice);
  return (
    <GameScreen
      kind="own"
      store={store}
      mode={mode}
      subtitle={preset === 'classic' ? undefined : t(PRESET_TITLES[preset])}
      figure={<Best key={categoryName(choice)} choice={choice} store={store} />}
    />
  );
}
