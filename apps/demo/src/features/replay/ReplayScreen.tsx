import { BoardView, createGame, toBoard, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { Figure } from '../../shared/controls/Figure.js';
import { Scrubber } from '../../shared/controls/Scrubber.js';
import { SpeedButton } from '../../shared/controls/SpeedButton.js';
import { openWith } from '../../shared/games/actions.js';
import { atEnd } from '../../shared/games/facts.js';
import { playLoaded } from '../../shared/games/loaded.js';
import { isSeedSealed } from '../../shared/games/seal.js';
import { Masthead } from '../../shared/screen/Masthead.js';
import { useView } from '../../shared/screen/use-view.js';
import { useViewer } from '../../shared/screen/use-viewer.js';
import '../../shared/screen/viewer.css';
import './replay.css';
import { ScoreChart } from './ScoreChart.js';
import { SPEEDS, usePlayback } from './use-playback.js';

/** A game that was ended, or has no undos left to get here, goes on from a copy of its board. */
function playable(game: Game): Game {
  const { seed, state, ended, undosOwed } = game;
  if (!ended && undosOwed === 0) return game;
  return createGame({ seed, board: toBoard(state), score: state.score, rules: state.rules });
}

/** Watches a game. Nothing here is stored, until the visitor plays on. */
export default function ReplayScreen({ game: whole }: { game: Game }): ReactElement {
  const { t } = useLingui();
  const [finalScore] = useState(() => atEnd(whole).state.score);
  const playback = usePlayback(useViewer('replay', whole, 0));
  const { game, playing, speed, moveMs, goTo, stepBy } = playback;
  const { state, position, length } = game;
  const view = useView(state.rules);
  const sealed = isSeedSealed(whole.seed);

  const playhead = {
    left: `${(100 * position) / Math.max(length, 1)}%`,
    top: `${100 - (100 * state.score) / Math.max(finalScore, 1)}%`,
  };
  const playOn = (
    <Button
      look="primary"
      inactive={state.over || sealed}
      onClick={() => playLoaded(playable(game))}
    >
      {t`Play on from here`}
    </Button>
  );

  return (
    <BoardView
      {...view}
      className="screen viewer replay"
      state={state}
      animationDuration={
        playing && moveMs < view.animationDuration / 2 ? 0 : view.animationDuration
      }
    >
      <Masthead kind="replay" subtitle={t`Replay`} action={playOn}>
        <Figure caption={t`Score`} value={state.score} />
        <Figure caption={t({ message: 'Move', context: 'noun' })} value={position} />
      </Masthead>
      <div className="below">
        <div className="timeline">
          <div className="chart">
            <span className="playhead" style={playhead} />
            <ScoreChart game={whole} onSeek={goTo} />
          </div>
          <Scrubber position={position} length={length} onChange={goTo} />
        </div>
        <div className="tools">
          <Button
            icon="previous"
            label={t`Previous move`}
            inactive={position === 0}
            onClick={() => stepBy(-1)}
          />
          <Button
            className="toggle"
            icon={playing ? 'pause' : 'play'}
            inactive={length === 0}
            onClick={playback.toggle}
          >
            {playing ? t`Pause` : t({ message: 'Play', context: 'playback' })}
          </Button>
          <Button
            icon="next"
            label={t`Next move`}
            inactive={position === length}
            onClick={() => stepBy(1)}
          />
          <SpeedButton
            name={t`Speed`}
            speeds={SPEEDS}
            value={speed}
            shown={`${speed}×`}
            onChange={playback.setSpeed}
          />
          <Button inactive={length === 0 || sealed} onClick={() => openWith('review', whole)}>
            {t`Review`}
          </Button>
        </div>
      </div>
    </BoardView>
  );
}
