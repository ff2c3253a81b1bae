import { createGame } from '@2048/core';
import { BoardView } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, useId, useState, type ReactElement } from 'react';
import { gameOf, hasEnded, timeOf, type ArchivedGame } from '../../games/archive/archived-game.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { dayOf, startOf } from '../../games/days.js';
import { isChallenge } from '../../games/slot-names.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { Button } from '../../ui/controls/Button.js';
import { downloadGame } from '../../ui/controls/files.js';
import { Icon } from '../../ui/controls/Icon.js';
import { formatCategory, formatDay, formatNumber, formatTime } from '../../ui/language/format.js';
import { visit } from '../../ui/navigation/place.js';
import { countsForStreak, resume } from './resume-and-delete.js';

/** Each answer of the archive is a new object, so the board comes as JSON, which can be compared. */
const Thumbnail = memo(function Thumbnail({ board }: { board: string }): ReactElement {
  const { state } = createGame({ seed: 0, board: JSON.parse(board) });
  return <BoardView {...useBoardProps(state.rules)} animationDuration={0} state={state} />;
});

function Caption({ game, isRecord }: Omit<GameCardProps, 'onDelete'>): ReactElement {
  const { t } = useLingui();
  const { slot, seed, score, moves, playedAt, result } = game;
  const isDaily = slot === 'daily';
  const day = isDaily
    ? formatDay(startOf(dayOf(seed)), 'UTC')
    : playedAt > 0 && formatDay(playedAt);
  const ms = timeOf(game);
  const time = result?.ms ? formatTime(result.ms, { tenths: true }) : ms >= 1000 && formatTime(ms);
  const isUnfinished = !game.finished && ms < (game.clock.limitMs ?? Infinity);

  return (
    <>
      <h3>{isDaily ? t`Daily · ${{ date: `${day}` }}` : formatCategory(game)}</h3>
      <p className="note">
        <strong>{formatNumber(score)}</strong>
        {moves > 0 && (
          <span>{` · ${t`${plural(moves, { one: '# move', other: '# moves' })}`}`}</span>
        )}
      </p>
      <p className="note marks">
        {!isDaily && day && <span>{`${day} `}</span>}
        {time && <span>{`${time} `}</span>}
        {isRecord && (
          <span className="starred">
            <Icon name="star" />
            {t`Record`}{' '}
          </span>
        )}
        {isChallenge(slot) && <span>{t`Challenge`} </span>}
        {game.assisted && <span>{t`Autoplayed`} </span>}
        {isUnfinished && <span>{t`Unfinished`}</span>}
      </p>
    </>
  );
}

interface GameCardProps {
  game: ArchivedGame;
  isRecord: boolean;
  onDelete: () => void;
}

/** One game, with its board and all that can be done with it. */
export function GameCard({ game, isRecord, onDelete }: GameCardProps): ReactElement {
  const { t } = useLingui();
  const [asking, setAsking] = useState(false);
  const about = { 'aria-describedby': useId() };
  const quiet = { ...about, look: 'quiet' } as const;

  function download(): void {
    const whole = gameOf(game);
    if (whole) downloadGame(whole);
  }

  function actions(): ReactElement {
    if (asking)
      return <Button {...about} className="danger" onClick={onDelete}>{t`Delete for good`}</Button>;
    if (!game.save) return <p className="note">{t`Only its result was kept.`}</p>;
    if (isLocked(game)) return <p className="note">{t(LOCKED)}</p>;
    return (
      <>
        <Button
          {...quiet}
          icon="review"
          label={t`Review`}
          inactive={game.moves === 0}
          onClick={() => visit('review', game.save)}
        />
        <Button {...quiet} icon="save" label={t`Save to a file`} onClick={download} />
      </>
    );
  }

  return (
    <li className="game-card">
      <div className="thumbnail" inert>
        {game.board.length > 0 && <Thumbnail board={JSON.stringify(game.board)} />}
      </div>
      <div id={about['aria-describedby']}>
        <Caption game={game} isRecord={isRecord} />
      </div>
      <div className="card-actions">
        {!hasEnded(game) && !asking && (
          <Button
            {...about}
            className="resume"
            onClick={() => void resume(game)}
          >{t`Resume`}</Button>
        )}
        {actions()}
        {/* This one button both asks and cancels, so it keeps the focus, and a double tap deletes nothing. */}
        {!countsForStreak(game) && (
          <Button
            {...quiet}
            className="delete"
            icon={asking ? 'close' : 'trash'}
            label={asking ? t`Keep it` : t`Delete`}
            onClick={() => setAsking(!asking)}
          />
        )}
      </div>
    </li>
  );
}
