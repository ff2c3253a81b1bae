import { createGame, type Game, type GameState, type ImportNotice } from '@2048/core';
import { BoardView, describeRefusal } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { MODES } from '../../games/modes.js';
import { formatNumber, formatSize } from '../../ui/language/format.js';
import { useLanguage } from '../../ui/language/language.js';
import { LINK_FAULTS } from '../../games/links/links.js';
import { leaveFor, openPanel, openWith } from '../../ui/navigation/place.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import type { Contents } from './contents.js';

interface BoardPreviewProps {
  state: GameState;
  /** What it is, a line each. */
  facts: readonly (string | false)[];
  notice?: string | false;
  /** The buttons that open it. */
  children: ReactNode;
}

function BoardPreview({ state, facts, notice, children }: BoardPreviewProps): ReactElement {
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

function GamePreview({ game, notice }: { game: Game; notice?: ImportNotice }): ReactElement {
  const { t } = useLingui();
  const { labels } = useLanguage();
  const { rules, score } = game.state;
  const size = formatSize(rules);
  const moves = game.length;
  const locked = isLocked(game);

  return (
    <BoardPreview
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
    </BoardPreview>
  );
}

/** What a file or a text holds, or why it cannot be opened. */
export function Preview({ contents }: { contents: Contents }): ReactElement {
  const { t } = useLingui();
  const { labels } = useLanguage();
  if (contents.kind === 'game') return <GamePreview {...contents} />;
  if (contents.kind === 'challenge') {
    const { seed, rules, mode } = contents.challenge;
    const facts = [t`Challenge`, `${formatSize(rules)} · ${t(MODES[mode].title)}`];
    return (
      <BoardPreview state={createGame({ seed, rules }).state} facts={facts}>
        <Button
          look="primary"
          onClick={() => leaveFor(contents.fragment)}
        >{t`Play this game`}</Button>
      </BoardPreview>
    );
  }

  const faults = {
    backup: t`This is a backup. To bring its games back, choose Restore in My games.`,
    unreadable: t`The file could not be read.`,
    damaged: t(LINK_FAULTS.damaged),
    newer: t(LINK_FAULTS.newer),
  };
  return (
    <>
      <p className="notice refusal" role="alert">
        {contents.kind === 'refused'
          ? describeRefusal(contents.refusal, labels)
          : faults[contents.kind]}
      </p>
      {contents.kind === 'backup' && (
        <Button icon="games" onClick={() => openPanel('games')}>{t`My games`}</Button>
      )}
    </>
  );
}
