import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { signedInUser } from '@/server/session';
import { PrizeGame } from './PrizeGame';

export default async function Play(): Promise<ReactElement> {
  const user = await signedInUser();
  if (!user) redirect('/prize');
  return <PrizeGame key={user} user={user} />;
}
