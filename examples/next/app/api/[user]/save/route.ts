import { parseGame } from '@2048/core';
import { db } from '@/server/db';
import { forUser, refuse } from '@/server/route';

export const GET = forUser(async (_, { user }) => {
  const { rows } = await db.execute('SELECT text FROM saves WHERE user = ?', [user]);
  if (!rows[0]) return refuse(404, 'There is no save yet.');
  return new Response(rows[0].text as string, { headers: { 'cache-control': 'no-store' } });
});

export const PUT = forUser(async (request, { user }) => {
  const sequence = Number(new URL(request.url).searchParams.get('sequence'));
  if (!Number.isSafeInteger(sequence) || sequence < 1) {
    return refuse(400, 'sequence must be a whole number above 0.');
  }
  const text = await request.text();
  const result = parseGame(text);
  if (!result.ok) return refuse(422, result.error.message);

  // One statement compares and writes, so two devices cannot both get past the check.
  const { rowsAffected } = await db.execute(
    `INSERT INTO saves VALUES (:user, :text, :sequence)
     ON CONFLICT (user) DO UPDATE SET text = :text, sequence = :sequence WHERE sequence < :sequence`,
    { user, text, sequence },
  );
  if (rowsAffected === 0) return refuse(409, 'A later save is stored already.');
  return new Response(null, { status: 204 });
});
