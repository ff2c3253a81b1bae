import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { PRESET_TITLES, PRESETS } from '../../games/modes.js';
import { Choice, Stepper } from './fields.js';

/** The size and the rule set, which with the mode pick one of the player's own games. */
export function BoardChoice(): ReactElement {
  const { t } = useLingui();
  const explained = {
    classic: t`Merges score points. One new tile in ten is\u00a0a\u00a04.`,
    tally: t`The score is the sum of the board. One new tile in four is\u00a0a\u00a04.`,
  };

  return (
    <>
      <div className="pair">
        <Stepper name="rows" legend={t`Rows`} fewer={t`Fewer rows`} more={t`More rows`} />
        <Stepper name="cols" legend={t`Columns`} fewer={t`Fewer columns`} more={t`More columns`} />
      </div>
      <section>
        <Choice name="preset" legend={t`Rules`} options={PRESETS} look="cards">
          {(preset) => (
            <>
              {t(PRESET_TITLES[preset])} <span className="note">{explained[preset]}</span>
            </>
          )}
        </Choice>
        <p className="note">{t`Each size and rule set keeps its own game, so trying another loses nothing.`}</p>
      </section>
    </>
  );
}
