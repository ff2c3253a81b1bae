import { legalMoves, reduce, step, toBoard, type Direction, type Game } from '@2048/core';
import { BoardView } from '@2048/react';
import { reviewMove, type MoveReview, type Review } from '@2048/solver';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Figure } from '../../ui/controls/Figure.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { practiceFrom } from '../../games/practice.js';
import { DeadEnd } from '../../ui/navigation/DeadEnd.js';
import { openWith } from '../../ui/navigation/place.js';
import { Masthead } from '../../screen/Masthead.js';
import { useBoardProps } from '../../screen/use-board-props.js';
import { useViewer } from '../../screen/use-viewer.js';
import { costliest, marksOf } from './marks.js';
import { Overview } from './Overview.js';
import { useReview } from './use-review.js';
import { Arrows, Card, Retry, Verdict } from './Verdict.js';
import '../../screen/viewer.css';
import './review.css';

function Reviewer({ whole }: { whole: Game }): ReactElement {
  const { t } = useLingui();
  const viewer = useViewer('review', whole, whole.length);
  const { state, position, length } = viewer.game;
  const view = useBoardProps(state.rules);
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const board = root?.querySelector<HTMLElement>('[data-part=board]');
  /** The move that is made on the board, to show where it leads. */
  const [shown, setShown] = useState<Direction | null>(null);
  const [retry, setRetry] = useState<{ choice: MoveReview | null } | null>(null);
  /** Once the player has gone to a move, the end of the review no longer jumps to the worst one. */
  const hasLooked = useRef(false);

  function goTo(to: number): void {
    hasLooked.current = true;
    setShown(null);
    viewer.goTo(to);
  }

  const { accuracy, moves } = useReview(whole, (review: Review) => {
    const [worst] = costliest(marksOf(review.moves));
    if (worst && !hasLooked.current) goTo(worst.position);
  });
  const marks = useMemo(() => marksOf(moves), [moves]);
  const turn = moves[position];
  const move = turn?.played ? turn : undefined;

  // A move that was played leads to the tile that really came, which in an imported game is not the seed's.
  const onBoard = useMemo(() => {
    if (!shown) return state;
    return shown === move?.played
      ? reduce(whole, { type: 'seek', to: position + 1 }).state
      : step(state, shown);
  }, [shown, state, move?.played, whole, position]);

  function setRetrying(retrying: boolean): void {
    setShown(null);
    setRetry(retrying ? { choice: null } : null);
    hasLooked.current = true;
  }

  function choose(direction: Direction): void {
    if (retry?.choice || !legalMoves(state).includes(direction)) return;
    setShown(direction);
    setRetry({ choice: reviewMove(toBoard(state), direction, state.rules) });
  }

  function card(): ReactElement {
    if (retry) {
      return (
        <Retry
          choice={retry.choice}
          canPlayOn={legalMoves({ ...onBoard, over: false }).length > 0}
          onAgain={() => setRetrying(true)}
          onPlayOn={() => openWith('practice', practiceFrom(onBoard))}
        />
      );
    }
    if (move) return <Verdict move={move} shown={shown} onShow={setShown} />;
    if (turn) return <Card text={t`A power-up was used here. Those are not graded.`} />;
    if (position < length) return <Card text={t`The coach has yet to reach this move.`} />;
    return (
      <Card
        text={length > 0 ? t`This is the last position.` : t`This game has no moves to review yet.`}
      />
    );
  }

  const action = (
    <Button look={retry ? 'plain' : 'primary'} inactive={!move} onClick={() => setRetrying(!retry)}>
      {retry ? t`Show the answer` : t`Try again from here`}
    </Button>
  );

  return (
    <BoardView
      {...view}
      ref={setRoot}
      className="screen viewer review"
      state={onBoard}
      keyboard="page"
      onMove={retry ? choose : undefined}
    >
      <Masthead kind="review" subtitle={t`Review`} action={action}>
        <Figure caption={t`Accuracy`} value={moves.length > 0 ? Math.floor(accuracy) : '–'} />
        <Figure
          caption={t({ message: 'Move', context: 'noun' })}
          value={Math.min(position + 1, length)}
        />
      </Masthead>
      {move && board && !shown && !retry && <Arrows move={move} board={board} />}
      <div className="below">
        {card()}
        {!retry && <Overview {...{ marks, length, position, goTo }} reviewed={moves.length} />}
        <div className="review-notes">
          <Button
            icon="target"
            inactive={position === length}
            onClick={() => openWith('practice', practiceFrom(state))}
          >
            {t`Practise this position`}
          </Button>
          <p
            className="note by-keys"
            hidden={!!retry}
          >{t`← and → go from mark to mark, and ↑ and ↓ one move at a time.`}</p>
          <p className="note">
            {t`Accuracy is our own measure, from 0 to 100, of how close your moves came to the coach’s. The coach looks only a few moves ahead, and knows nothing of your plan, your power-ups or the clock.`}
          </p>
        </div>
      </div>
    </BoardView>
  );
}

/** Shows where a game went wrong, and lets the player try those moments again. Nothing here is stored. */
export default function ReviewScreen({ game }: { game: Game }): ReactElement {
  const { t } = useLingui();
  // Even a friend's finished daily game would show the tiles that the player has still to meet.
  return isLocked(game) ? <DeadEnd cause={t(LOCKED)} /> : <Reviewer whole={game} />;
}
