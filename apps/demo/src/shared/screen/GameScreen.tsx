import {
  Board,
  DirectionButtons,
  GameRoot,
  NewGameButton,
  Score,
  StorageNotice,
} from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { storedSettings, useSettings } from '../settings.js';
import { storedStatistics } from '../statistics/counting.js';
import { StoredNotice } from '../storage/StoredNotice.js';
import { Ending } from './Ending.js';
import { Footnote } from './Footnote.js';
import { Masthead } from './Masthead.js';
import './screen.css';
import { useShowGame, type ShownGame } from './shown-game.js';
import './small-screens.css';
import { Tools } from './Tools.js';
import { useView } from './use-view.js';

interface GameScreenProps extends ShownGame {
  subtitle?: string;
  /** Stands beside the score. */
  figure: ReactNode;
  action?: ReactNode;
  ending?: ReactNode;
  tools?: ReactNode;
  footnote?: ReactNode;
}

/** A game to play, laid out to fit the window. Each mode replaces the pieces that differ. */
export function GameScreen({
  kind,
  store,
  subtitle,
  figure,
  action = <NewGameButton />,
  ending = <Ending />,
  tools = <Tools />,
  footnote = <Footnote />,
}: GameScreenProps): ReactElement {
  const { t } = useLingui();
  const { undo, directionButtons } = useSettings();
  const { labels, ...view } = useView(useStore(store, ({ game }) => game.state.rules));
  const undoAllowed = undo && kind !== 'daily';
  useLayoutEffect(() => store.setState({ undoAllowed }), [store, undoAllowed]);
  useShowGame({ kind, store });

  return (
    <GameRoot
      {...view}
      store={store}
      className="screen"
      keyboard="page"
      labels={kind === 'own' ? labels : { ...labels, newGame: t`Start over` }}
    >
      <Masthead kind={kind} subtitle={subtitle} action={action}>
        <Score />
        {figure}
      </Masthead>
      <Board>{ending}</Board>
      <div className="below">
        {directionButtons && <DirectionButtons className="directions" />}
        {tools}
        <div className="footnote">{footnote}</div>
        <StorageNotice />
        <StoredNotice stored={storedSettings} subject="settings" besideGame />
        <StoredNotice stored={storedStatistics} subject="statistics" besideGame />
      </div>
    </GameRoot>
  );
}
