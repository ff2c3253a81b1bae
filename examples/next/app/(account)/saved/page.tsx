import type { ReactElement } from 'react';
import { Intro } from '@/app/Intro';
import { signedInUser } from '@/server/session';
import { SignIn } from '../SignIn';
import { SavedGame } from './SavedGame';

export default async function Saved(): Promise<ReactElement> {
  const user = await signedInUser();
  return (
    <>
      <Intro title="Your game, wherever you are" code="syncGame(store, backend)">
        Sign in and make a few moves. Then sign in from another browser, and play on.
      </Intro>
      <div className="grid content-start gap-5">
        <SignIn user={user} />
        <SavedGame user={user} />
      </div>
    </>
  );
}
