'use server';

import { endSession, startSession } from '@/server/session';

export async function switchUser(form: FormData): Promise<void> {
  const user = form.get('user');
  await (typeof user === 'string' ? startSession(user) : endSession());
}
