import { BoardView, createGame, toBoard, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button, SpeedButton } from '../../ui/controls/Button.js';
import { Figure } from '../../ui/controls/Figure.js';
import { Scrubber } from '../../ui/controls/Scrubber.js';
import { isDailyOpen } from '../../games/contest.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { openWith } from '../../ui/navigation/place.js';
import { Masthead } from '../../screen/Masthead.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { useViewer } from '../../screen/use-viewer.js';
import { ScoreChart } from './ScoreChart.js';
import { timelineOf } from './timeline.js';
import { SPEEDS, usePlayback } from './use-playback.js';
import '../../screen/viewer.css';
import './replay.css';

/** An ended game cannot go on, nor one rewound past its limit on undos. A copy of its board can. */
function playable(game: Game): Game {
  const { seed, state, ended, undosOwed } = game;
  if (!ended && undosOwed === 0) return game;
  return createGame({ seed, board: toBoard(state), score: state.score, rules: state.rules });
}

/** Watches a game. Nothing here is stored, until the visitor plays on. */
export default function ReplayScreen({ game: whole }: { game: Game }): ReactElement {
  const { t } = useLingui();
  const [timeline] = useState(() => timelineOf(whole));
  const playback = usePlayback(useViewer('replay', whole, 0));
  const { game, playing, speed, moveMs, goTo, stepBy } = playback;
  const { state, position, length } = game;
  const view = useBoardProps(state.rules);
  const sealed = isDailyOpen(whole.seed);

  const playhead = {
    left: `${(100 * position) / Math.max(length, 1)}%`,
    top: `${100 - (100 * state.score) / Math.max(timeline.topScore, 1)}%`,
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
            <ScoreChart timeline={timeline} onSeek={goTo} />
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
