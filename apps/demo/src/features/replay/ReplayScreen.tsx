import { BoardView, createGameStore, reduce, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../shared/controls/Button.js';
import { Figure } from '../../shared/controls/Figure.js';
import { SpeedButton } from '../../shared/controls/SpeedButton.js';
import { playLoaded } from '../../shared/games/loaded.js';
import { formatNumber } from '../../shared/language/language.js';
import { Masthead } from '../../shared/screen/Masthead.js';
import { useShowGame } from '../../shared/screen/shown-game.js';
import { useView } from '../../shared/screen/use-view.js';
import './replay.css';
import { ScoreChart } from './ScoreChart.js';
import { SPEEDS, usePlayback } from './use-playback.js';
import { useReplayKeys } from './use-replay-keys.js';

/** Watches a game. Nothing here is stored, until the visitor plays on. */
export default function ReplayScreen({ game: whole }: { game: Game }): ReactElement {
  const { t } = useLingui();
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
  useShowGame({ kind: 'replay', store });

  const playhead = {
    left: `${(100 * position) / Math.max(length, 1)}%`,
    top: `${100 - (100 * state.score) / Math.max(finalScore, 1)}%`,
  };
  const playOn = (
    <Button look="primary" inactive={state.over} onClick={() => playLoaded(game)}>
      {t`Play on from here`}
    </Button>
  );

  return (
    <BoardView
      {...view}
      className="screen replay"
      state={state}
      animationDuration={
        playing && moveMs < view.animationDuration / 2 ? 0 : view.animationDuration
      }
    >
      <Masthead kind="replay" subtitle={t`Replay`} action={playOn}>
        <Figure caption={t`Score`} value={state.score} />
        <Figure caption={t`Move`} value={position} />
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
            aria-label={t`Move`}
            aria-valuetext={t`Move ${{ move: formatNumber(position) }} of ${{ moves: formatNumber(length) }}`}
            onChange={({ target }) => goTo(target.valueAsNumber)}
          />
        </div>
        <div className="tools">
          <Button
            icon="previous"
            label={t`Previous move`}
            inactive={!game.canUndo}
            onClick={() => stepBy(-1)}
          />
          <Button
            className="toggle"
            icon={playing ? 'pause' : 'play'}
            inactive={length === 0}
            onClick={playback.toggle}
          >
            {playing ? t`Pause` : t`Play`}
          </Button>
          <Button
            icon="next"
            label={t`Next move`}
            inactive={!game.canRedo}
            onClick={() => stepBy(1)}
          />
          <SpeedButton
            name={t`Speed`}
            speeds={SPEEDS}
            value={speed}
            shown={`${speed}×`}
            onChange={playback.setSpeed}
          />
        </div>
      </div>
    </BoardView>
  );
}
