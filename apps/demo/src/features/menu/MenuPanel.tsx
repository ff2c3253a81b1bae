import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { isLocked, LOCKED } from '../../games/contest.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { Button } from '../../ui/controls/Button.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { leaveFor, openPanel, openWith } from '../../ui/navigation/place.js';
import './menu.css';

export function MenuPanel({ kind, store, viewed }: ShownGame): ReactElement {
  const { t } = useLingui();
  const game = useStore(store, (state) => state.game);
  const onShow = viewed ?? game;
  const locked = isLocked(onShow);
  const reason = useId();
  const why = locked && { 'aria-describedby': reason, title: t(LOCKED) };

  return (
    <Panel title={t`Menu`}>
      <div className="menu">
        <Button icon="flag" onClick={() => leaveFor('learn')}>{t`Lessons`}</Button>
        <Button icon="star" onClick={() => leaveFor('puzzles')}>{t`Puzzles`}</Button>
        <Button icon="help" onClick={() => openPanel('help')}>{t`How to play`}</Button>
        <Button
          icon="review"
          {...why}
          inactive={locked || game.length === 0 || kind === 'review'}
          onClick={() => openWith('review', game)}
        >
          {t`Review`}
        </Button>
        <Button
          icon="target"
          {...why}
          inactive={locked}
          onClick={() => openWith('practice', onShow)}
        >
          {t`Practice`}
        </Button>
        <Button icon="link" {...why} inactive={locked} onClick={() => openPanel('share')}>
          {t`Share`}
        </Button>
        <Button icon="games" onClick={() => openPanel('games')}>{t`My games`}</Button>
        <Button icon="chart" onClick={() => openPanel('statistics')}>{t`Statistics`}</Button>
        <Button icon="sliders" onClick={() => openPanel('settings')}>{t`Settings`}</Button>
      </div>
      {locked && (
        <p id={reason} className="note">
          {t(LOCKED)}
        </p>
      )}
      <footer className="menu-footer spread">
        <p className="note">{t`After the original 2048 by Gabriele Cirulli.`}</p>
        <Button look="quiet" icon="code" onClick={() => openPanel('embed')}>{t`Embed`}</Button>
      </footer>
    </Panel>
  );
}
