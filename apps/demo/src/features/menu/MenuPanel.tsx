import { formatBoard, toBoard } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, type ButtonProps } from '../../ui/controls/Button.js';
import { CopyButton } from '../../ui/controls/CopyButton.js';
import { downloadGame } from '../../ui/controls/files.js';
import type { IconName } from '../../ui/controls/Icon.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { holdsGame, openLoaded } from '../../games/loaded.js';
import { MODES } from '../../games/modes.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { closePanels, leaveFor, openPanel, openWith } from '../../ui/navigation/place.js';
import { modeShown, type ShownGame } from '../../screen/shown-game.js';
import './menu.css';

interface ItemProps extends ButtonProps {
  name: string;
  icon: IconName;
}

function Item({ name, ...props }: ItemProps): ReactElement {
  return (
    <Button look="item" {...props}>
      {name}
    </Button>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="menu menu-group">
      <h3 className="caption">{title}</h3>
      {children}
    </div>
  );
}

function thenClose(act: () => void): () => void {
  return () => {
    act();
    void closePanels();
  };
}

export function MenuPanel({ kind, store, mode, viewed }: ShownGame): ReactElement {
  const { t } = useLingui();
  const { game, replaced, restart, bringBack } = useStore(store);
  const onShow = viewed?.() ?? game;
  const locked = isLocked(onShow);
  const reason = useId();
  const why = locked && { 'aria-describedby': reason, title: t(LOCKED) };
  const nothingToWatch = locked || game.length === 0;
  const canBringBack = replaced !== null && !MODES[modeShown({ kind, mode })].contest;
  const hasLoaded = kind !== 'loaded' && holdsGame(openLoaded().getState());

  return (
    <Panel title={t`Menu`}>
      <div className="menu menu-main">
        {kind === 'own' ? (
          <Item name={t`New game`} icon="plus" onClick={thenClose(restart)} />
        ) : (
          <Item name={t`My game`} icon="back" onClick={() => leaveFor('')} />
        )}
        <Item name={t`Daily game`} icon="calendar" onClick={() => leaveFor('daily')} />
        <Item name={t`Lessons`} icon="flag" onClick={() => leaveFor('learn')} />
        <Item name={t`Puzzles`} icon="star" onClick={() => leaveFor('puzzles')} />
        <Item name={t`Statistics`} icon="chart" onClick={() => openPanel('statistics')} />
        <Item name={t`Settings`} icon="sliders" onClick={() => openPanel('settings')} />
      </div>
      <Group title={t`This game`}>
        <Item
          name={t`Review`}
          icon="review"
          {...why}
          inactive={nothingToWatch || kind === 'review'}
          onClick={() => openWith('review', game)}
        />
        <Item
          name={t`Practice`}
          icon="target"
          {...why}
          inactive={locked}
          onClick={() => openWith('practice', onShow)}
        />
        <Item
          name={t`Share`}
          icon="link"
          {...why}
          inactive={locked}
          onClick={() => openPanel('share')}
        />
        <Item
          name={t`Save to a file`}
          icon="save"
          {...why}
          inactive={locked}
          onClick={() => downloadGame(game)}
        />
        <CopyButton
          look="item"
          {...why}
          inactive={locked}
          text={formatBoard(toBoard(onShow.state), 'rows')}
        >
          {t`Copy board`}
        </CopyButton>
        {locked && (
          <p id={reason} className="note">
            {t(LOCKED)}
          </p>
        )}
      </Group>
      <Group title={t`Other games`}>
        <Item name={t`My games`} icon="games" onClick={() => openPanel('games')} />
        <Item name={t`Load a game`} icon="load" onClick={() => openPanel('load')} />
        {canBringBack && <Item name={t`Bring back`} icon="undo" onClick={thenClose(bringBack)} />}
        {hasLoaded && <Item name={t`Loaded game`} icon="next" onClick={() => leaveFor('loaded')} />}
      </Group>
      <div className="menu menu-group menu-about">
        <Item name={t`How to play`} icon="help" onClick={() => openPanel('help')} />
        <Item name={t`Embed`} icon="code" onClick={() => openPanel('embed')} />
        <p className="note credit">{t`After the original 2048 by Gabriele Cirulli.`}</p>
      </div>
    </Panel>
  );
}
