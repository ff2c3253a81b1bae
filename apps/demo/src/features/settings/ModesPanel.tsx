import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { largestPossible } from '../../games/facts.js';
import { MODES, PRESET_TITLES, SPRINTS, type ModeName, type Variant } from '../../games/modes.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { Button } from '../../ui/controls/Button.js';
import { CardButton } from '../../ui/controls/CardButton.js';
import { Icon, type IconName } from '../../ui/controls/Icon.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { closePanels, leaveFor } from '../../ui/navigation/place.js';
import { changeSettings, useSettings } from '../../ui/settings.js';
import { Choice, Stepper } from './fields.js';

type Offered = ModeName | 'daily';

function play(mode: Offered): void {
  if (mode === 'daily') return leaveFor('daily');
  void closePanels().then(() => changeSettings({ mode }));
  leaveFor('');
}

function SprintCard({ current }: { current: Offered | undefined }): ReactElement {
  const { t } = useLingui();
  const largest = largestPossible(useSettings());
  return (
    <div className={`card spread mode-card ${current && MODES[current].sprint ? 'chosen' : ''}`}>
      <Icon name="flag" />
      <div className="lines">
        <strong>{t`Sprint`}</strong>
        <span className="note">
          {largest < 512 ? t`It needs a larger board.` : t`Race the clock to a tile.`}
        </span>
        <div className="row">
          {SPRINTS.map((mode) => (
            <Button
              key={mode}
              look={mode === current ? 'primary' : 'plain'}
              label={t(MODES[mode].title)}
              aria-current={mode === current}
              inactive={Number(MODES[mode].rules.target) > largest}
              onClick={() => play(mode)}
            >
              {MODES[mode].rules.target}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

/** The size and the rule set, which with the mode pick one of the player's own games. */
function BoardChoice(): ReactElement {
  const { t } = useLingui();
  const explain = (preset: Variant['preset'], about: string): ReactElement => (
    <span className="lines">
      <strong>{t(PRESET_TITLES[preset])}</strong> <span className="note">{about}</span>
    </span>
  );
  const presets = {
    classic: explain('classic', t`Merges score points. One new tile in ten is\u00a0a\u00a04.`),
    tally: explain(
      'tally',
      t`The score is the sum of the board. One new tile in four is\u00a0a\u00a04.`,
    ),
  };

  return (
    <>
      <div className="row">
        <Stepper name="rows" legend={t`Rows`} fewer={t`Fewer rows`} more={t`More rows`} />
        <Stepper name="cols" legend={t`Columns`} fewer={t`Fewer columns`} more={t`More columns`} />
      </div>
      <section>
        <Choice name="preset" legend={t`Rules`} look="cards" options={presets} />
        <p className="note">{t`Each size and rule set keeps its own game, so trying another loses nothing.`}</p>
      </section>
    </>
  );
}

export default function ModesPanel({ kind, mode }: ShownGame): ReactElement {
  const { t } = useLingui();
  const own = kind === 'own' ? mode : undefined;
  const current = kind === 'daily' ? kind : own;
  const card = (offered: Offered, icon: IconName, title: string, about: string): ReactElement => (
    <CardButton
      className="mode-card"
      picture={<Icon name={icon} />}
      title={title}
      chosen={offered === current}
      onClick={() => play(offered)}
    >
      {about}
    </CardButton>
  );

  return (
    <Panel title={t`Modes`}>
      <section>
        {card('classic', 'tiles', t`Classic`, t`Join tiles at your own pace.`)}
        {card('power-ups', 'swap', t`Power-ups`, t`Earn swaps and removals as you go.`)}
        {card('time-attack', 'clock', t`Time attack`, t`Score all you can in three minutes.`)}
        <SprintCard current={current} />
        {card('daily', 'calendar', t`Daily game`, t`One try, on the same tiles as everyone.`)}
        <p className="note">{t`Each mode keeps its own game and records.`}</p>
      </section>
      {own && <BoardChoice />}
    </Panel>
  );
}
