import { createGame, type Game, type GameState, type ImportNotice } from '@2048/core';
import { BoardView } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { MODES } from '../../games/modes.js';
import { formatNumber, formatSize } from '../../ui/language/format.js';
import { useLanguage } from '../../ui/language/language.js';
import type { Challenge } from '../../games/links/links.js';
import { leaveFor, openWith } from '../../ui/navigation/place.js';
import { useBoardProps } from '../../screen/use-board-props.js';

interface PreviewProps {
  state: GameState;
  /** What it is, a line each. */
  facts: readonly (string | false)[];
  notice?: string | false;
  /** The buttons that open it. */
  children: ReactNode;
}

function Preview({ state, facts, notice, children }: PreviewProps): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <div className="preview spread">
        <BoardView {...useBoardProps(state.rules)} animationDuration={0} state={state} />
        <div className="lines">
          <output>{facts.filter(Boolean).join('\n')}</output>
          <p className="note">{t`It opens beside your own game, which stays as it is.`}</p>
        </div>
      </div>
      {notice && (
        <p className="notice" role="alert">
          {notice}
        </p>
      )}
      <div className="row">{children}</div>
    </>
  );
}

export function GamePreview({ game, notice }: { game: Game; notice?: ImportNotice }): ReactElement {
  const { t } = useLingui();
  const { labels } = useLanguage();
  const { rules, score } = game.state;
  const size = formatSize(rules);
  const moves = game.length;
  const locked = isLocked(game);

  return (
    <Preview
      state={game.state}
      facts={[
        t`${size} · Score ${{ score: formatNumber(score) }}`,
        moves > 0 && t`${plural(moves, { one: '# move', other: '# moves' })}`,
      ]}
      notice={locked ? t(LOCKED) : notice && (labels.loadedFinalBoard ?? notice.message)}
    >
      <Button look="primary" inactive={locked} onClick={() => playLoaded(game)}>
        {t`Play this game`}
      </Button>
      {moves > 0 && (
        <Button inactive={locked} onClick={() => openWith('review', game)}>{t`Review`}</Button>
      )}
      <Button inactive={locked} onClick={() => openWith('practice', game)}>
        {t({ message: 'Practise', context: 'verb' })}
      </Button>
    </Preview>
  );
}

interface ChallengePreviewProps {
  challenge: Challenge;
  fragment: string;
}

export function ChallengePreview({ challenge, fragment }: ChallengePreviewProps): ReactElement {
  const { t } = useLingui();
  const { seed, rules, mode } = challenge;
  return (
    <Preview
      state={createGame({ seed, rules }).state}
      facts={[t`Challenge`, `${formatSize(rules)} · ${t(MODES[mode].title)}`]}
    >
      <Button look="primary" onClick={() => leaveFor(fragment)}>{t`Play this game`}</Button>
    </Preview>
  );
}
