import { BoardView } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, useState, type ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { downloadGame, openWith } from '../../shared/games/actions.js';
import { canDelete, resume, type KeptGame } from '../../shared/games/all-games.js';
import { dayOf, startOf } from '../../shared/games/days.js';
import { atEnd } from '../../shared/games/facts.js';
import { MODES, PRESET_TITLES } from '../../shared/games/modes.js';
import { isSealed, SEALED } from '../../shared/games/seal.js';
import { formatDay, formatNumber, leftToRight } from '../../shared/language/language.js';
import { useView } from '../../shared/screen/use-view.js';

function useTitle({ slot, game }: KeptGame): string {
  const { t } = useLingui();
  const size = leftToRight(`${game.state.rules.rows}×${game.state.rules.cols}`);
  if (slot.kind === 'daily')
    return t`Daily · ${{ date: formatDay(startOf(dayOf(game.seed)), 'UTC') }}`;
  const kinds = { loaded: t`Loaded`, challenge: t`Challenge`, practice: t`Practice` };
  if (slot.kind !== 'own') return `${kinds[slot.kind]} · ${size}`;

  const { mode, preset } = slot.choice;
  const titles = [MODES[mode].title, PRESET_TITLES[preset]];
  const shown =
    preset === 'classic' ? titles.slice(0, 1) : titles.slice(mode === 'classic' ? 1 : 0);
  return [...shown.map((title) => t(title)), size].join(' · ');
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
  const view = useView(state.rules);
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
      {game.status === 'over' ? (
        <span className="note finished">{t`Finished`}</span>
      ) : (
        <Button {...about} className="resume" onClick={() => void resume(kept)}>{t`Resume`}</Button>
      )}
      <div className="card-actions">
        {asking && (
          <Button {...about} className="danger" onClick={onDelete}>{t`Delete for good`}</Button>
        )}
        {!asking && (isSealed(game) ? <p className="note">{t(SEALED)}</p> : actions)}
        {/* One button asks and takes it back, so it keeps the focus, and a double tap deletes nothing. */}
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
