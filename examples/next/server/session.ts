import { cookies } from 'next/headers';
import { db } from './db';

export const USERS = ['player-1', 'player-2'];

export async function signedInUser(): Promise<string | undefined> {
  const token = (await cookies()).get('session')?.value ?? '';
  const { rows } = await db.execute('SELECT user FROM sessions WHERE token = ?', [token]);
  return rows[0]?.user as string | undefined;
}

export async function endSession(): Promise<void> {
  const jar = await cookies();
  await db.execute('DELETE FROM sessions WHERE token = ?', [jar.get('session')?.value ?? '']);
  jar.delete('session');
}

/** It asks for no password. Put your own sign-in here, and your own `signedInUser` above. */
export async function startSession(user: string): Promise<void> {
  if (!USERS.includes(user)) throw new Error('There is no such user.');
  await endSession();
  const token = crypto.randomUUID();
  await db.execute('INSERT INTO sessions VALUES (?, ?)', [token, user]);
  (await cookies()).set('session', token, { httpOnly: true, sameSite: 'lax' });
}
