import {
  Board,
  DirectionButtons,
  GameRoot,
  NewGameButton,
  Score,
  StorageNotice,
} from '@2048/react';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useWords } from '../language/words.js';
import { Dialog } from '../navigation/Dialog.js';
import { settingsLedger, useSettings } from '../settings/store.js';
import { statisticsLedger } from '../statistics/store.js';
import { LedgerNotice } from '../storage/LedgerNotice.js';
import { Ending } from './Ending.js';
import { Footnote } from './Footnote.js';
import { Masthead } from './Masthead.js';
import './screen.css';
import './small-screens.css';
import type { Table } from './table.js';
import { Tools } from './Tools.js';
import { useView } from './use-view.js';
import { words } from './words.js';

interface GameScreenProps extends Table {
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
  mode,
  store,
  subtitle,
  figure,
  action = <NewGameButton />,
  ending = <Ending />,
  tools = <Tools />,
  footnote = <Footnote />,
}: GameScreenProps): ReactElement {
  const say = useWords(words);
  const { undo, directionButtons } = useSettings();
  const { labels, ...view } = useView(useStore(store, ({ game }) => game.state.rules));
  const undoAllowed = undo && mode !== 'daily';
  useLayoutEffect(() => store.setState({ undoAllowed }), [store, undoAllowed]);

  return (
    <>
      <GameRoot
        {...view}
        store={store}
        className="screen"
        keyboard="page"
        labels={mode === 'free' ? labels : { ...labels, newGame: say.startOver }}
      >
        <Masthead mode={mode} subtitle={subtitle} action={action}>
          <Score />
          {figure}
        </Masthead>
        <Board>{ending}</Board>
        <div className="below">
          {directionButtons && <DirectionButtons className="directions" />}
          {tools}
          <div className="footnote">{footnote}</div>
          <StorageNotice />
          <LedgerNotice ledger={settingsLedger} subject="settings" besideGame />
          <LedgerNotice ledger={statisticsLedger} subject="statistics" besideGame />
        </div>
      </GameRoot>
      <Dialog mode={mode} store={store} />
    </>
  );
}
