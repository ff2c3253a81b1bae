import { formatBoard, toBoard, type GameState } from '@2048/core';
import { timePlayed } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { CopyButton } from '../../ui/controls/CopyButton.js';
import { downloadGame } from '../../ui/controls/files.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { startingState } from '../../games/facts.js';
import { MODES } from '../../games/modes.js';
import { challengeFragment, positionFragment, replayFragment } from '../../games/links/links.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { siteAddress } from '../../ui/navigation/place.js';
import { useAnswer } from '../../ui/navigation/waiting.js';
import type { ShownGame } from '../../screen/shown-game.js';

/** Some chat apps refuse a longer message. */
const CHAT_LIMIT = 2000;

/** The board as other 2048 tools write it. Only some sizes and tiles have such a code. */
function hexCode(state: GameState): string | undefined {
  try {
    return formatBoard(toBoard(state), 'hex').trim();
  } catch {
    return undefined;
  }
}

type LinkProps = Record<'name' | 'copy', string> & { fragment: string | null };

function LinkField({ name, copy, fragment }: LinkProps): ReactElement | null {
  if (!fragment) return null;
  const link = `${siteAddress()}#${fragment}`;
  return (
    <>
      <input
        className="field"
        readOnly
        aria-label={name}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={link}>{copy}</CopyButton>
    </>
  );
}

export default function SharePanel(shown: ShownGame): ReactElement | null {
  const { kind, store, mode, viewed, blank } = shown;
  const { t } = useLingui();
  // The game as it was on opening, so that autoplay cannot change the links.
  const [{ game }] = useState(store.getState);
  const [{ state: onShow }] = useState(viewed ?? game);
  const state = kind === 'practice' ? startingState(game) : onShow;
  const position = useAnswer(() => positionFragment(state), game);
  const challenge = useAnswer(() => challengeFragment(game, mode, timePlayed(store)), game);
  const replay = useAnswer(replayFragment, game);
  if (blank || isLocked(game))
    return (
      <Panel title={t`Share`}>
        <p className="empty">
          {blank ? t`The board needs a tile, and a move to make.` : t(LOCKED)}
        </p>
      </Panel>
    );
  if (challenge === undefined || replay === undefined || position === undefined) return null;
  const offer =
    mode && MODES[mode].sprint
      ? t`A friend sprints on the same tiles. Once you have finished, the link has your time to beat.`
      : t`A friend starts from the same tiles and rules, with your score to beat.`;
  const isLong = !replay || `${siteAddress()}#${replay}`.length > CHAT_LIMIT;
  const saveButton = (
    <Button icon="save" onClick={() => downloadGame(game)}>{t`Save to a file`}</Button>
  );
  const hex = hexCode(state);
  const positionSection = position && !state.over && (
    <section>
      <h3>{t`Position`}</h3>
      <p className="note">{t`Anyone can practise this board, with fresh tiles each time.`}</p>
      <LinkField name={t`Position link`} copy={t`Copy position link`} fragment={position} />
      {hex && <CopyButton look="quiet" text={hex}>{t`Copy as a hex code`}</CopyButton>}
    </section>
  );

  return (
    <Panel title={t`Share`}>
      <div className="row">
        {!isLong && saveButton}
        <CopyButton text={formatBoard(toBoard(onShow), 'rows')}>{t`Copy board`}</CopyButton>
      </div>
      {kind === 'practice' ? (
        positionSection
      ) : (
        <section>
          <h3>{t`Challenge`}</h3>
          <p className="note">
            {challenge
              ? offer
              : t`This game has a board or rules of its own, so it cannot be dealt again. Share its replay.`}
          </p>
          <LinkField name={t`Challenge link`} copy={t`Copy challenge link`} fragment={challenge} />
        </section>
      )}
      <section>
        <h3>{t`Replay`}</h3>
        <p className="note">
          {replay
            ? t`Anyone can watch this game, move by move. The link itself holds all of it.`
            : t`This game is too long for a link. Send it as a file, which Load opens.`}
        </p>
        <LinkField name={t`Replay link`} copy={t`Copy replay link`} fragment={replay} />
        {replay && isLong && (
          <p className="note">{t`Some chat apps cut a link this long. A file always arrives whole.`}</p>
        )}
        {isLong && saveButton}
      </section>
      {kind !== 'practice' && positionSection}
    </Panel>
  );
}
