'use client';

import { NewGameButton, type Game } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Claim } from '@/contest';
import { Fruit } from '../Fruit';
import { claim } from './requests';

/** Claims whenever it is shown, after a reload too. The server gives a round one prize. */
export function PrizeScreen({ user, game }: { user: string; game: Game }): ReactElement {
  const [answer, setAnswer] = useState<Claim | Error>();
  useEffect(() => {
    if (!answer) claim(user, game).then(setAnswer, setAnswer);
  }, [user, game, answer]);

  return (
    <div className="grid justify-items-center gap-3 px-4">
      <output className="grid justify-items-center gap-2">
        {!answer && 'Checking your score…'}
        {answer && (answer instanceof Error ? answer.message : <Result {...answer} game={game} />)}
      </output>
      {answer instanceof Error && (
        <button className="button primary" onClick={() => setAnswer(undefined)}>
          Claim again
        </button>
      )}
      {answer && <NewGameButton>Play again</NewGameButton>}
    </div>
  );
}

function Result({ score, prize, game }: Claim & { game: Game }): ReactElement {
  return (
    <>
      {prize && <Fruit tile={prize.tile} className="rounded-xl" />}
      <b className="font-serif text-2xl">{prize?.name ?? 'No prize this time'}</b>
      {prize && <code className="text-xl tracking-widest select-all">{prize.code}</code>}
      <span>Verified score: {score}</span>
      {score < game.state.score && <small>Your last moves reached us too late to count.</small>}
    </>
  );
}
