import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Icon, type IconName } from '../../ui/controls/Icon.js';
import { largestPossible } from '../../games/facts.js';
import { MODES, SPRINTS, type ModeName } from '../../games/modes.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { closePanels, leaveFor } from '../../ui/navigation/place.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { changeSettings, useSettings } from '../../ui/settings.js';
import { BoardChoice } from './BoardChoice.js';
import './settings.css';
import './modes.css';

type Choice = ModeName | 'daily';

function play(mode: Choice): void {
  if (mode === 'daily') return leaveFor('daily');
  void closePanels().then(() => changeSettings({ mode }));
  leaveFor('');
}

interface CardProps {
  mode: Choice;
  current: Choice | undefined;
  icon: IconName;
  title: string;
  about: string;
}

function Card({ mode, current, icon, title, about }: CardProps): ReactElement {
  const id = useId();
  return (
    <div className="mode-card" data-current={mode === current}>
      <Icon name={icon} />
      <button
        type="button"
        className="mode-title"
        aria-describedby={id}
        aria-current={mode === current}
        onClick={() => play(mode)}
      >
        {title}
      </button>
      <span id={id} className="note">
        {about}
      </span>
    </div>
  );
}

function SprintCard({ current }: Pick<CardProps, 'current'>): ReactElement {
  const { t } = useLingui();
  const largest = largestPossible(useSettings());
  return (
    <div className="mode-card" data-current={current && MODES[current].sprint}>
      <Icon name="flag" />
      <strong className="mode-title">{t`Sprint`}</strong>
      <span className="note">
        {largest < 512 ? t`It needs a larger board.` : t`Race the clock to a tile.`}
      </span>
      <div className="row">
        {SPRINTS.map((mode) => {
          const { title, rules } = MODES[mode];
          return (
            <Button
              key={mode}
              look={mode === current ? 'primary' : 'plain'}
              label={t(title)}
              aria-current={mode === current}
              inactive={Number(rules.target) > largest}
              onClick={() => play(mode)}
            >
              {rules.target}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

export default function ModesPanel({ kind, mode }: ShownGame): ReactElement {
  const { t } = useLingui();
  const own = kind === 'own' ? mode : undefined;
  const current = kind === 'daily' ? kind : own;

  return (
    <Panel title={t`Modes`}>
      <section>
        <Card
          mode="classic"
          current={current}
          icon="tiles"
          title={t`Classic`}
          about={t`Join tiles at your own pace.`}
        />
        <Card
          mode="power-ups"
          current={current}
          icon="swap"
          title={t`Power-ups`}
          about={t`Earn swaps and removals as you go.`}
        />
        <Card
          mode="time-attack"
          current={current}
          icon="clock"
          title={t`Time attack`}
          about={t`Score all you can in three minutes.`}
        />
        <SprintCard current={current} />
        <Card
          mode="daily"
          current={current}
          icon="calendar"
          title={t`Daily game`}
          about={t`One try, on the same tiles as everyone.`}
        />
        <p className="note">{t`Each mode keeps its own game and records.`}</p>
      </section>
      {own && <BoardChoice />}
    </Panel>
  );
}
