import { TileFace } from '@2048/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { isLocked } from '../../games/contest.js';
import { LESSON_TITLES, lessonFragment, type LessonId } from '../../games/lessons.js';
import { MODES, type Mode } from '../../games/modes.js';
import { summaryOf } from '../../games/review/summary.js';
import { Button } from '../../ui/controls/Button.js';
import { formatNumber } from '../../ui/language/format.js';
import { visit } from '../../ui/navigation/place.js';
import { useSettings } from '../../ui/settings.js';
import { Chart } from './Chart.js';
import { costliestHabit, runningMeans, usualTile, type Habit, type UsualTile } from './figures.js';
import './progress.css';

function Usual({ tile, games, beyond, upFrom, mode }: UsualTile & { mode: Mode }): ReactElement {
  const { t } = useLingui();
  const { theme } = useSettings();
  const next = 2 * tile;
  return (
    <section className="usual-tile">
      <TileFace value={tile} theme={theme} aria-hidden />
      <div>
        <h3>{games > 1 ? t`You usually reach ${tile}` : t`You made ${tile}!`}</h3>
        <p className="note">
          {beyond > 0
            ? t`${plural(games, { one: `${next} in your last game`, other: `${next} in ${beyond} of your last # games` })}`
            : tile !== MODES[mode].rules.target && t`Next: ${{ tile: next }}`}
        </p>
        {upFrom && <p className="risen">{t`Up from ${{ tile: upFrom }}`}</p>}
      </div>
    </section>
  );
}

/** The mistake that each lesson puts right. */
const HABITS: Record<LessonId, MessageDescriptor> = {
  corner: msg`You gave up the corner`,
  anchor: msg`You left the anchor row open`,
  snake: msg`You let the tiles get out of order`,
  forced: msg`You risked a forced move`,
  regain: msg`You missed a way back to the corner`,
  finish: msg`You passed up a merge`,
};

/** The habit that cost most, and the way to its lesson. Back from there returns to this panel. */
function HabitCard({ lesson, games, reviews }: Habit): ReactElement {
  const { t } = useLingui();
  return (
    <section className="card">
      <h3 className="note">{t`Costliest habit`}</h3>
      <p className="lines">
        <strong>{t(HABITS[lesson])}</strong>{' '}
        <span className="note">
          {t`${plural(reviews, { one: 'In your last reviewed game', other: `In ${games} of your last # reviewed games` })}`}
        </span>
      </p>
      <Button look="primary" onClick={() => visit(lessonFragment(lesson))}>
        {t`Lesson: ${{ title: t(LESSON_TITLES[lesson]) }}`}
      </Button>
    </section>
  );
}

interface ProgressProps {
  mode: Mode;
  /** Latest first. */
  games: readonly ArchivedGame[];
}

/** The tile usually reached, the habit to work on, and accuracy over time. */
export function Progress({ mode, games }: ProgressProps): ReactElement {
  const { t } = useLingui();
  const usual = usualTile(games.flatMap(({ result }) => result?.tile || []));
  // A game stays counted if autoplay goes on with it, but its review is then not of the player.
  const own = games.filter(({ assisted }) => !assisted);
  const reviews = own.flatMap((game) => {
    const summary = summaryOf(game);
    return summary ? { ...summary, playedAt: game.playedAt, value: summary.accuracy } : [];
  });
  const [accuracy = 0] = runningMeans(reviews.map(({ value }) => value));
  const whole = (value: number): string => formatNumber(Math.floor(value));
  const habit = costliestHabit(reviews);
  const latest = own.find((game) => game.save && !isLocked(game));

  return (
    <>
      {usual && <Usual {...usual} mode={mode} />}
      {habit && <HabitCard {...habit} />}
      {reviews.length > 0 && (
        <section className="accuracy-over-time">
          <header className="spread">
            <h3>{t`Accuracy`}</h3> <strong>{whole(accuracy)}</strong>
          </header>
          <Chart
            games={reviews}
            format={whole}
            label={(list) => t`Accuracy from oldest to newest: ${list}`}
          />
        </section>
      )}
      {reviews.length === 0 && latest && (
        <section className="card">
          <p>{t`Review a game to see your accuracy and your costliest habit.`}</p>
          <Button look="primary" onClick={() => visit('review', latest.save)}>{t`Review`}</Button>
        </section>
      )}
    </>
  );
}

/** What Statistics shows before any game has counted. */
export function NoProgress(): ReactElement {
  const { t } = useLingui();
  const { theme } = useSettings();
  return (
    <div className="empty centred no-progress">
      <div aria-hidden dir="ltr">
        {[128, 256, 512, 1024, 2048].map((tile, step) => (
          <TileFace key={tile} value={tile} theme={theme} style={{ flex: 6 + step }} />
        ))}
      </div>
      <p>{t`Finish a game to see how far you get, and what to work on.`}</p>
      <Button look="primary" onClick={() => visit('learn')}>{t`Lessons`}</Button>
    </div>
  );
}
