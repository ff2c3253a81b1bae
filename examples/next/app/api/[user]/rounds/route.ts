import { dealRound } from '@/server/rounds';
import { forUser } from '@/server/route';

export const POST = forUser(async (_, { user }) => Response.json(await dealRound(user)));
