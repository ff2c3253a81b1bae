import { verifyGame } from '@2048/core';
import { RULES } from '@/contest';
import { claimRound, countGame } from '@/server/rounds';
import { forUser, refuse } from '@/server/route';

type Params = { user: string; seed: string };

/** Takes the moves so far. */
export const PUT = forUser<Params>(async (request, { user, seed }) => {
  const result = verifyGame(await request.text(), { seed, rules: RULES });
  if (!result.ok) return refuse(422, result.error.message);
  await countGame(user, result.game);
  return new Response(null, { status: 204 });
});

/** Takes the last moves, and claims the prize. */
export const POST = forUser<Params>(async (request, { user, seed }) => {
  const result = verifyGame(await request.text(), { seed, rules: RULES });
  if (!result.ok) return refuse(422, result.error.message);
  await countGame(user, result.game);
  const claim = await claimRound(user, seed);
  return claim ? Response.json(claim) : refuse(404, 'This round was not dealt to you.');
});
