import type { Game } from '@2048/core';
import { BoardView, createGameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { isDailyOpen, isLocked, LOCKED } from '../../games/contest.js';
import { atEnd } from '../../games/facts.js';
import { useIsTouch } from '../../screen/browser.js';
import { formatShare } from '../../screen/coach/reason-words.js';
import { useReview } from '../../screen/coach/use-review.js';
import { Masthead } from '../../screen/Masthead.js';
import { GameDialog } from '../../screen/shown-game.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { Button } from '../../ui/controls/Button.js';
import { Figure } from '../../ui/controls/Figure.js';
import { DeadEnd } from '../../ui/navigation/DeadEnd.js';
import { Accuracy } from './Accuracy.js';
import { Arrows } from './Arrows.js';
import { Card } from './Card.js';
import { milestonesOf, spacedOut } from './milestones.js';
import { momentsOf } from './moments.js';
import { MomentList } from './MomentList.js';
import { plotOf, tell } from './story.js';
import { Timeline } from './Timeline.js';
import { Transport } from './Transport.js';
import { useCoaching } from './use-coaching.js';
import { MOVE_MS, useViewer } from './viewer.js';
import { WaysOn } from './WaysOn.js';
import './review.css';

/** The share of the graph's width that a milestone's label needs. */
const LABEL_WIDTH = 0.11;

interface ReviewProps {
  game: Game;
  /** It came by a link, and so is told as someone else's. */
  shared?: boolean;
}

function Reviewer({ game: whole, shared }: ReviewProps): ReactElement {
  const { t } = useLingui();
  const isTouch = useIsTouch();
  const { length } = whole;
  const own = !shared && !whole.assisted;
  // A friend's daily game can be watched, but the coach must not teach tiles that are still to be played.
  const [coached] = useState(() => !isDailyOpen(whole.seed));
  const { summary, progress } = useReview(coached ? whole : undefined);
  const findings = progress === 1 && length > 0 ? summary : undefined;
  const plot = useMemo(() => findings && plotOf(whole, findings), [whole, findings]);
  const moments = useMemo(() => (findings ? momentsOf(findings) : []), [findings]);
  const [milestones] = useState(() => milestonesOf(whole));
  const [labelled] = useState(() => spacedOut(milestones, length * LABEL_WIDTH));
  // The menu acts on the whole game.
  const [store] = useState(() => createGameStore({ game: atEnd(whole) }));

  const viewer = useViewer(whole, coached ? plot?.position : 0);
  const { game, line, goTo } = viewer;
  const { position } = game;
  const moment = moments.find((each) => each.position === position);
  const coaching = useCoaching(viewer, summary, moment, own);
  const { trying, played, best, remark } = coaching;

  const { state } = line?.game ?? game;
  const view = useBoardProps(state.rules);
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const board = root?.querySelector('[data-part=board]');
  const hasMoved = line !== undefined && line.game.position > line.first;
  const tooFast =
    viewer.motion === 'playing' && MOVE_MS / viewer.speed < view.animationDuration / 2;
  // A line starts on a copy of the board, whose tiles would otherwise pop in as a new game's do.
  const still = tooFast || (line !== undefined && !hasMoved);

  const isOpening = !summary || (!viewer.touched && position === (plot ?? game).position);

  function story(): string {
    if (length === 0) return t`This game has no moves to review yet.`;
    if (!coached)
      return t`The coach will review this game once you have played the same daily game.`;
    return plot ? tell(plot, own) : t`Reviewing: ${{ share: formatShare(progress) }}`;
  }

  const action = (
    <Button
      look={trying ? 'plain' : 'primary'}
      inactive={game.state.over || !coached}
      onClick={() => viewer.show(trying ? {} : { answers: [] })}
    >
      {trying ? t`Show the answer` : t`Try again`}
    </Button>
  );
  const marks = { length, position, moments, onSeek: goTo };

  return (
    <>
      <BoardView
        {...view}
        ref={setRoot}
        className="screen split review"
        state={state}
        highlight={hasMoved ? undefined : remark.cells}
        animationDuration={still ? 0 : view.animationDuration}
        keyboard="page"
        onMove={trying ? coaching.choose : undefined}
      >
        <Masthead kind="review" subtitle={t`Review`} action={action}>
          <Figure caption={t`Score`} value={state.score} />
          <Figure caption={t`Accuracy`} value={findings ? Math.floor(findings.accuracy) : '–'} />
        </Masthead>
        {board && played && best && !line && <Arrows {...{ board, played, best }} />}
        <div className="below" data-opening={isOpening ? '' : undefined}>
          <p className="story" aria-live="polite" aria-busy={coached && progress < 1}>
            {story()}
          </p>
          <Card viewer={viewer} coaching={coaching} />
          <Timeline
            {...marks}
            milestones={labelled}
            summary={summary}
            position={line?.kind === 'played' ? line.game.position : position}
          />
          <Transport viewer={viewer} moments={moments} trying={trying} />
          {coached && <WaysOn game={game} moment={trying ? undefined : moment} />}
          {findings && <Accuracy accuracy={findings.accuracy} rules={state.rules} />}
          {!isTouch && (
            <p className="note">{t`← and → step, ↑ and ↓ go from moment to moment, and Space plays.`}</p>
          )}
        </div>
        {findings && <MomentList {...marks} milestones={milestones} summary={findings} />}
      </BoardView>
      <GameDialog kind="review" store={store} viewed={game} />
    </>
  );
}

/** Plays a game back, shows where it turned, and lets the player try those moments again. */
export default function ReviewScreen(props: ReviewProps): ReactElement {
  const { t } = useLingui();
  return isLocked(props.game) ? <DeadEnd cause={t(LOCKED)} /> : <Reviewer {...props} />;
}
