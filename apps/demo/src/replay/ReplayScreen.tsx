import { BoardView, createGameStore, reduce, type Game } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { Figure } from '../controls/Figure.js';
import { SpeedButton } from '../controls/SpeedButton.js';
import { playLoaded } from '../files/loaded-game.js';
import { formatNumber, useWords } from '../language/words.js';
import { Dialog } from '../navigation/Dialog.js';
import { Masthead } from '../play/Masthead.js';
import { useView } from '../play/use-view.js';
import './replay.css';
import { ScoreChart } from './ScoreChart.js';
import { SPEEDS, usePlayback } from './use-playback.js';
import { useReplayKeys } from './use-replay-keys.js';
import { words } from './words.js';

/** Watches a game. Nothing here is stored, until the visitor plays on. */
export function ReplayScreen({ game: whole }: { game: Game }): ReactElement {
  const say = useWords(words);
  const [store] = useState(() => createGameStore({ game: reduce(whole, { type: 'seek', to: 0 }) }));
  const [finalScore] = useState(
    () => reduce(whole, { type: 'seek', to: whole.length }).state.score,
  );
  const game = useStore(store, (state) => state.game);
  const { state, position, length } = game;
  const view = useView(state.rules);
  const playback = usePlayback(store);
  const { playing, speed, moveMs, goTo, stepBy } = playback;
  useReplayKeys(playback);

  const playhead = {
    left: `${(100 * position) / Math.max(length, 1)}%`,
    top: `${100 - (100 * state.score) / Math.max(finalScore, 1)}%`,
  };
  const playOn = (
    <Button look="primary" inactive={state.over} onClick={() => playLoaded(game)}>
      {say.playOn}
    </Button>
  );

  return (
    <>
      <BoardView
        {...view}
        className="screen replay"
        state={state}
        animationDuration={
          playing && moveMs < view.animationDuration / 2 ? 0 : view.animationDuration
        }
      >
        <Masthead mode="replay" subtitle={say.title} action={playOn}>
          <Figure caption={say.score} value={state.score} />
          <Figure caption={say.move} value={position} />
        </Masthead>
        <div className="below">
          <div className="timeline">
            <div className="chart">
              <span className="playhead" style={playhead} />
              <ScoreChart game={whole} onSeek={goTo} />
            </div>
            <input
              type="range"
              max={length}
              value={position}
              aria-label={say.move}
              aria-valuetext={say.position(formatNumber(position), formatNumber(length))}
              onChange={({ target }) => goTo(target.valueAsNumber)}
            />
          </div>
          <div className="tools">
            <Button
              icon="previous"
              label={say.previous}
              inactive={!game.canUndo}
              onClick={() => stepBy(-1)}
            />
            <Button
              className="toggle"
              icon={playing ? 'pause' : 'play'}
              inactive={length === 0}
              onClick={playback.toggle}
            >
              {playing ? say.pause : say.play}
            </Button>
            <Button
              icon="next"
              label={say.next}
              inactive={!game.canRedo}
              onClick={() => stepBy(1)}
            />
            <SpeedButton
              name={say.speed}
              speeds={SPEEDS}
              value={speed}
              shown={`${speed}×`}
              onChange={playback.setSpeed}
            />
          </div>
        </div>
      </BoardView>
      <Dialog mode="replay" store={store} />
    </>
  );
}
