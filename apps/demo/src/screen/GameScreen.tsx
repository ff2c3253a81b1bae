import { isFinished } from '@2048/core';
import {
  Board,
  DirectionButtons,
  GameRoot,
  Moves,
  Overlay,
  Score,
  StorageNotice,
  SwipeArea,
  Timer,
} from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { categoryOf, MODES, type Mode } from '../games/modes.js';
import { Button } from '../ui/controls/Button.js';
import { focusBoard } from '../ui/controls/focus.js';
import { optional } from '../ui/navigation/waiting.js';
import { Notices } from '../ui/notices.js';
import { keysInUse, UNDOS, useSettings } from '../ui/settings.js';
import { useHasGamepad, useIsTouch, useIsWide, usePageFits } from './browser.js';
import { Footnote } from './Footnote.js';
import { Masthead } from './Masthead.js';
import { GameDialog, modeShown, type ShownGame } from './shown-game.js';
import { Tools } from './Tools.js';
import { useBoardProps } from './use-board-props.js';
import { useMilestone } from './use-milestone.js';
import './screen.css';
import './below.css';

const Summary = optional(() => import('./Summary.js'), <Overlay className="plain-ending" />);
const Margins = optional(() => import('./Margins.js'));
const MilestoneNote = optional(() => import('./MilestoneNote.js'));
const Confetti = optional(() => import('./Confetti.js'));
const PowerUpRow = optional(() => import('./PowerUpRow.js'));
const Devices = optional(() => import('./Devices.js'));

const CELEBRATED_FROM = 512;

interface GameScreenProps extends ShownGame {
  subtitle?: string;
  /** The figure to beat. */
  figure?: ReactNode;
  action?: ReactNode;
  /** Shown once the game is won or over. */
  ending?: ReactNode;
  tools?: ReactNode;
  footnote?: ReactNode;
}

/** Two figures stand above the board, and the one that matters least in a corner below it. */
function placeFigures(
  mode: Mode,
  figure: ReactNode,
  clock: boolean,
): [ReactNode, ReactNode, ReactNode] {
  const { sprint, limitMs } = MODES[mode];
  if (sprint) return [<Timer key="timer" realTime />, figure, <Score key="score" />];
  if (limitMs)
    return [<Score key="score" />, <Timer key="timer" realTime limitMs={limitMs} />, figure];
  return [<Score key="score" />, figure, <Timer key="timer" hidden={!clock} />];
}

/** It is a plain button, since during play nothing should draw the eye from the board. */
function Restart({ kind, store }: ShownGame): ReactElement {
  const { t } = useLingui();
  function restart(): void {
    // A button that kept the focus would start another game at the next Space.
    focusBoard();
    store.getState().restart();
  }
  return <Button onClick={restart}>{kind === 'own' ? t`New game` : t`Try again`}</Button>;
}

/** A game to play, laid out to fit the window. Each screen replaces the pieces that differ. */
export function GameScreen({
  kind,
  store,
  mode,
  subtitle,
  figure,
  action = <Restart kind={kind} store={store} />,
  ending = <Summary kind={kind} mode={mode} />,
  tools,
  footnote = <Footnote mode={mode} />,
}: GameScreenProps): ReactElement {
  const { t } = useLingui();
  const { undo, directionButtons, clock, sound, vibration, keys, animation } = useSettings();
  const played = modeShown({ kind, mode });
  const { contest, counts = false } = MODES[played];
  const rules = useStore(store, ({ game }) => game.state.rules);
  const assisted = useStore(store, ({ game }) => game.assisted);
  const stopped = useStore(store, ({ game }) => game.status === 'won' || isFinished(game));
  const undos = !contest && UNDOS[undo];
  useLayoutEffect(() => store.getState().configure({ undo: undos }), [store, undos]);

  const view = useBoardProps(rules);
  const milestone = useMilestone(store);
  const [wide, fits] = [useIsWide(), usePageFits()];
  const [touch, gamepad] = [useIsTouch(), useHasGamepad()];
  const category = counts ? categoryOf(rules, played) : undefined;
  const [first, second, corner] = placeFigures(played, figure, clock);

  return (
    <>
      <GameRoot
        {...view}
        store={store}
        className="screen game-screen"
        keyboard="page"
        keys={keysInUse(kind === 'daily' ? { ...keys, newGame: [] } : keys)}
      >
        {/* A page that scrolls needs its swipes for that. */}
        {touch && fits && <SwipeArea className="swipes" />}
        <Masthead
          kind={kind}
          mode={mode}
          subtitle={subtitle}
          mark={assisted && t`Autoplayed`}
          action={action}
        >
          {first}
          {second}
        </Masthead>
        <Board>
          {milestone !== undefined && milestone >= CELEBRATED_FROM && animation !== 'off' && (
            <Confetti key={milestone} tile={milestone} />
          )}
        </Board>
        <div className="below">
          {stopped && ending}
          <div className="controls">
            {directionButtons && <DirectionButtons className="directions" />}
            {rules.powerUps && (
              <div className="power-ups">
                <PowerUpRow />
              </div>
            )}
            {tools ?? (!contest && <Tools counted={counts} />)}
            <div className="status-line spread">
              {corner}
              <div className="footnote">
                <output>
                  {milestone && (
                    <MilestoneNote key={milestone} tile={milestone} category={category} />
                  )}
                </output>
                {footnote}
              </div>
              {clock && <Moves />}
            </div>
          </div>
          <StorageNotice />
          <Notices />
        </div>
        {wide && category && (
          <Margins store={store} category={category} isOwn={kind !== 'challenge'} />
        )}
        {(gamepad || sound || vibration) && <Devices />}
      </GameRoot>
      <GameDialog kind={kind} store={store} mode={mode} />
    </>
  );
}
