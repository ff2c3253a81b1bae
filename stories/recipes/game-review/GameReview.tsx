import { BoardView, Game2048, reduce, type Game, type GameProps } from '@2048/react';
import { reviewGame, type Review } from '@2048/solver';
import { useEffect, useState, type ReactElement } from 'react';
import { explain } from './explain.js';

type Look = Pick<GameProps, 'theme' | 'labels'>;

/** The review so far, which fills in as it goes. */
function useReview(game: Game): Review | 'failed' | undefined {
  const [review, setReview] = useState<Review | 'failed'>();
  useEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    reviewGame(game, { signal, onProgress: setReview }).catch(
      () => signal.aborted || setReview('failed'),
    );
    return () => request.abort();
  }, [game]);
  return review;
}

function Verdict({ game, ...look }: Look & { game: Game }): ReactElement {
  const review = useReview(game);
  if (review === 'failed') return <p role="alert">This game could not be reviewed.</p>;
  if (!review || review.progress < 1)
    return <progress aria-label="Reviewing" value={review?.progress} />;

  return (
    <>
      <output>
        Accuracy {Math.round(review.accuracy)} over {game.length} moves.
        {review.turningPoints.length === 0 && ' No one move turned this game.'}
      </output>
      <div className="exhibits">
        {review.turningPoints.map((point) => (
          <figure key={point.position}>
            <BoardView {...look} state={reduce(game, { type: 'seek', to: point.position }).state} />
            <figcaption>
              <p>
                {review.moves[point.position]?.grade === 'blunder' && <strong>A blunder. </strong>}
                {explain(point)}
              </p>
            </figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}

export function GameReview({ game, ...look }: Look & { game?: Game }): ReactElement {
  const [lost, setLost] = useState(game);
  if (!lost) return <Game2048 {...look} rules={{ rows: 3, cols: 3 }} onGameOver={setLost} />;
  return (
    <>
      <Verdict {...look} game={lost} />
      <p className="controls">
        <button type="button" onClick={() => setLost(undefined)}>
          Play a game of your own
        </button>
      </p>
    </>
  );
}
