import { formatBoard, serializeGame, toBoard } from '@2048/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button, type ButtonProps } from '../controls/Button.js';
import { CopyButton } from '../controls/CopyButton.js';
import type { IconName } from '../controls/Icon.js';
import { downloadGame } from '../files/download.js';
import { holdsGame, openLoaded } from '../files/loaded-game.js';
import { useWords } from '../language/words.js';
import { Panel } from '../navigation/Panel.js';
import { closePanels, leaveFor, openPanel } from '../navigation/place.js';
import type { Table } from '../play/table.js';
import './menu.css';
import { words } from './words.js';

interface ItemProps extends ButtonProps {
  name: keyof typeof words.en;
  icon: IconName;
}

function Item({ name, ...props }: ItemProps): ReactElement {
  return (
    <Button look="item" {...props}>
      {useWords(words)[name]}
    </Button>
  );
}

function thenClose(act: () => void): () => void {
  return () => {
    act();
    void closePanels();
  };
}

export default function MenuPanel({ mode, store }: Table): ReactElement {
  const say = useWords(words);
  const { game, replaced, restart, bringBack } = useStore(store);
  // A copy of the daily game could be played with undo, to see which tiles are coming.
  const sealed = mode === 'daily' && !game.state.over;
  const canBringBack = replaced !== null && mode !== 'daily';
  const hasLoaded = mode !== 'loaded' && holdsGame(openLoaded().getState());

  return (
    <Panel title={say.title}>
      <div className="menu menu-main">
        {mode === 'free' ? (
          <Item name="newGame" icon="plus" onClick={thenClose(restart)} />
        ) : (
          <Item name="myGame" icon="back" onClick={() => leaveFor('')} />
        )}
        <Item name="daily" icon="calendar" onClick={() => leaveFor('daily')} />
        <Item name="statistics" icon="chart" onClick={() => openPanel('statistics')} />
        <Item name="settings" icon="sliders" onClick={() => openPanel('settings')} />
      </div>
      <div className="menu menu-rest">
        {canBringBack && <Item name="bringBack" icon="undo" onClick={thenClose(bringBack)} />}
        {hasLoaded && <Item name="loaded" icon="next" onClick={() => leaveFor('loaded')} />}
        <Item name="share" icon="link" inactive={sealed} onClick={() => openPanel('share')} />
        <Item
          name="replay"
          icon="play"
          inactive={sealed || game.length === 0 || mode === 'replay'}
          onClick={() => leaveFor('replay', serializeGame(game))}
        />
        <Item name="save" icon="save" inactive={sealed} onClick={() => downloadGame(game)} />
        <Item name="load" icon="load" onClick={() => openPanel('load')} />
        <CopyButton look="item" text={formatBoard(toBoard(game.state), 'rows')}>
          {say.copy}
        </CopyButton>
        <Item name="help" icon="help" onClick={() => openPanel('help')} />
        <Item name="embed" icon="code" onClick={() => openPanel('embed')} />
      </div>
      <p className="note credit">{sealed ? say.sealed : say.credit}</p>
    </Panel>
  );
}
