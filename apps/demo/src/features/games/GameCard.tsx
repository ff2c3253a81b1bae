import { isFinished } from '@2048/core';
import { BoardView } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { downloadGame } from '../../ui/controls/files.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { dayOf, startOf } from '../../games/days.js';
import { atEnd } from '../../games/facts.js';
import { formatCategory, formatDay, formatNumber, formatSize } from '../../ui/language/format.js';
import { openWith } from '../../ui/navigation/place.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import type { KeptGame } from './kept-games.js';
import { canDelete, resume } from './resume-and-delete.js';

function useTitle({ slot, game }: KeptGame): string {
  const { t } = useLingui();
  if (slot.kind === 'own') return formatCategory(slot.choice);
  if (slot.kind === 'daily')
    return t`Daily · ${{ date: formatDay(startOf(dayOf(game.seed)), 'UTC') }}`;
  const kinds = { loaded: t`Loaded`, challenge: t`Challenge`, practice: t`Practice` };
  return `${kinds[slot.kind]} · ${formatSize(game.state.rules)}`;
}

interface GameCardProps {
  kept: KeptGame;
  onDelete: () => void;
}

/** One game, with its board and all that can be done with it. */
export function GameCard({ kept, onDelete }: GameCardProps): ReactElement {
  const { t } = useLingui();
  const { game } = kept;
  // The game in hand looks as it does on its own screen.
  const { state, position: moves } = kept.inHand ? game : atEnd(game);
  const view = useBoardProps(state.rules);
  const title = useTitle(kept);
  const [asking, setAsking] = useState(false);
  const about = { 'aria-describedby': useId() };
  const unplayed = game.length === 0;

  const actions = (
    <>
      <Button
        {...about}
        look="quiet"
        icon="play"
        label={t`Watch`}
        inactive={unplayed}
        onClick={() => openWith('replay', game, { keepPanel: true })}
      />
      <Button
        {...about}
        look="quiet"
        icon="review"
        label={t`Review`}
        inactive={unplayed}
        onClick={() => openWith('review', game, { keepPanel: true })}
      />
      <Button
        {...about}
        look="quiet"
        icon="save"
        label={t`Save to a file`}
        onClick={() => downloadGame(game)}
      />
    </>
  );

  return (
    <li className="game-card">
      <div className="thumbnail" inert>
        <BoardView {...view} animationDuration={0} state={state} />
      </div>
      <div id={about['aria-describedby']}>
        <h4>{title}</h4>
        <p className="note">
          <strong>{formatNumber(state.score)}</strong> ·{' '}
          {t`${plural(moves, { one: '# move', other: '# moves' })}`}
        </p>
      </div>
      {isFinished(game) ? (
        <span className="note finished">{t`Finished`}</span>
      ) : (
        <Button {...about} className="resume" onClick={() => void resume(kept)}>{t`Resume`}</Button>
      )}
      <div className="card-actions">
        {asking && (
          <Button {...about} className="danger" onClick={onDelete}>{t`Delete for good`}</Button>
        )}
        {!asking && (isLocked(game) ? <p className="note">{t(LOCKED)}</p> : actions)}
        {/* This one button both asks and cancels, so it keeps the focus, and a double tap deletes nothing. */}
        {canDelete(kept) && (
          <Button
            {...about}
            look="quiet"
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
