import type { ReactElement } from 'react';
import { USERS } from '@/server/session';
import { switchUser } from './actions';

export function SignIn({ user }: { user?: string }): ReactElement {
  return (
    <form action={switchUser} className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {user ? (
        <>
          <span>
            Signed in as <b>{user}</b>
          </span>
          <button className="button">Sign out</button>
        </>
      ) : (
        USERS.map((name) => (
          <button key={name} name="user" value={name} className="button grow">
            Sign in as {name}
          </button>
        ))
      )}
    </form>
  );
}
