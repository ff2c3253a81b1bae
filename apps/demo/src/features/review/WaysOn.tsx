import { createGame, toBoard, type Game } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LESSON_FOR_REASON, LESSON_TITLES, lessonFragment } from '../../games/lessons.js';
import { practiceFrom } from '../../games/practice.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { Button } from '../../ui/controls/Button.js';
import { openWith, remember, visit } from '../../ui/navigation/place.js';
import type { Moment } from './moments.js';

/** An ended game cannot go on, nor one rewound past its limit on undos. A copy of its board can. */
function playable(game: Game): Game {
  const { seed, state, ended, undosOwed } = game;
  if (!ended && undosOwed === 0) return game;
  return createGame({ seed, board: toBoard(state), score: state.score, rules: state.rules });
}

/** Where to go from a position: to practise it, to play on with the same tiles, or to its lesson. */
export function WaysOn({ game, moment }: { game: Game; moment?: Moment }): ReactElement {
  const { t } = useLingui();
  const { state, position } = game;
  const lesson = moment?.kind === 'turn' && LESSON_FOR_REASON[moment.point.reason.kind];

  const leaveBy = (go: () => void) => (): void => {
    remember({ position });
    go();
  };

  return (
    <div className="row ways-on">
      <Button
        inactive={state.over}
        onClick={leaveBy(() => openWith('practice', practiceFrom(state)))}
      >
        {t`Practise this position`}
      </Button>
      <Button inactive={state.over} onClick={leaveBy(() => playLoaded(playable(game)))}>
        {t`Play on from here`}
      </Button>
      {lesson && (
        <Button onClick={leaveBy(() => visit(lessonFragment(lesson)))}>
          {t`Lesson: ${{ title: t(LESSON_TITLES[lesson]) }}`}
        </Button>
      )}
    </div>
  );
}
