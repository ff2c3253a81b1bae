import Link from 'next/link';
import { connection } from 'next/server';
import type { ReactElement } from 'react';
import { prizesOf, ROUND_SECONDS } from '@/server/rounds';
import { signedInUser } from '@/server/session';
import { SignIn } from '../SignIn';
import { PRIZES } from '@/contest';
import { Fruit, fruitName } from './Fruit';

// The clock runs from the deal, so the game has a page of its own, behind a link.
export default async function Lobby(): Promise<ReactElement> {
  // The list of prizes changes with the time, so Next must not make this page ahead.
  await connection();
  const user = await signedInUser();
  const won = user ? await prizesOf(user) : [];
  return (
    <div className="grid gap-6 md:pt-16">
      <p className="text-lg text-pretty text-stone-600 dark:text-stone-400">
        Swipe, or use the arrow keys. Two of a fruit make the next, and you have {ROUND_SECONDS}{' '}
        seconds.
      </p>
      <ul className="grid gap-3">
        {PRIZES.map(({ tile, name }) => (
          <li key={tile} className="flex items-center gap-4">
            <Fruit tile={tile} className="rounded-xl" />
            <span>
              <b className="block text-lg">{name}</b> if you make the {fruitName(tile)}
            </span>
          </li>
        ))}
      </ul>
      {user && (
        <Link href="/prize/play" className="button primary text-lg">
          Play
        </Link>
      )}
      <SignIn user={user} />
      {won.length > 0 && (
        <section aria-labelledby="won">
          <h2 id="won" className="font-serif text-xl font-bold">
            Your prizes
          </h2>
          {won.map(({ name, code }) => (
            <p key={code} className="flex justify-between border-b border-stone-500/20 py-2">
              {name} <code className="select-all">{code}</code>
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
