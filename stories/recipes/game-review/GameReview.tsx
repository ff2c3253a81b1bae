import { BoardView, Game2048, reduce, type Game, type GameProps } from '@2048/react';
import { reviewGame, type Review } from '@2048/solver';
import { useEffect, useState, type ReactElement } from 'react';
import { explain } from './explain.js';

type Look = Pick<GameProps, 'theme' | 'labels'>;

/** The review so far, which fills in as it goes. */
function useReview(game: Game): Review | 'failed' {
  const [review, setReview] = useState<Review | 'failed'>({ accuracy: 100, moves: [] });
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

  const marked = review.moves.flatMap((move, position) =>
    move.played && ['mistake', 'blunder'].includes(move.grade) ? [{ ...move, position }] : [],
  );
  const costliest = marked.sort((one, other) => other.loss - one.loss).slice(0, 3);
  return (
    <>
      <output aria-busy={review.moves.length < game.length}>
        Accuracy {Math.round(review.accuracy)} over {review.moves.length} moves, with{' '}
        {marked.length} marked.
      </output>
      <div className="exhibits">
        {costliest.map((move) => (
          <figure key={move.position}>
            <BoardView {...look} state={reduce(game, { type: 'seek', to: move.position }).state} />
            <figcaption>
              <p>
                Move {move.position + 1}, {move.played}, was a {move.grade}. {explain(move)}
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
