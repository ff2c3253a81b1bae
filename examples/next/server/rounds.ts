import { largestTileMade, type Game } from '@2048/core';
import type { Row } from '@libsql/client';
import { prizeFor, RULES, type Claim, type Round, type WonPrize } from '@/contest';
import { db } from './db';

export const ROUND_SECONDS = Number(process.env.ROUND_SECONDS ?? 60);

/** Time for the last move to travel. */
const GRACE_MS = 2000;

export async function dealRound(user: string): Promise<Round> {
  const seed = crypto.randomUUID();
  const msLeft = ROUND_SECONDS * 1000;
  await db.execute('INSERT INTO rounds (seed, user, ends_at) VALUES (?, ?, ?)', [
    seed,
    user,
    Date.now() + msLeft,
  ]);
  return { seed, rules: RULES, msLeft };
}

/** Counts a verified game, if its round is still open. Moves may arrive in any order. */
export async function countGame(user: string, game: Game): Promise<void> {
  await db.execute(
    `UPDATE rounds SET score = max(score, ?), tile = max(tile, ?)
     WHERE seed = ? AND user = ? AND NOT is_claimed AND ends_at > ?`,
    [game.state.score, largestTileMade(game), game.seed, user, Date.now() - GRACE_MS],
  );
}

function toClaim({ score, tile, code }: Row): Claim {
  const prize = prizeFor(Number(tile));
  return { score: Number(score), prize: prize && { ...prize, code: code as string } };
}

/** Closes a round. It has one code, so a second claim has the same answer as the first. */
export async function claimRound(user: string, seed: string): Promise<Claim | undefined> {
  const { rows } = await db.execute(
    'UPDATE rounds SET is_claimed = 1 WHERE seed = ? AND user = ? RETURNING *',
    [seed, user],
  );
  return rows[0] && toClaim(rows[0]);
}

/** The prizes of a user's closed rounds, latest first, even those whose claim never arrived. */
export async function prizesOf(user: string): Promise<WonPrize[]> {
  const { rows } = await db.execute(
    'SELECT * FROM rounds WHERE user = ? AND (is_claimed OR ends_at <= ?) ORDER BY ends_at DESC',
    [user, Date.now() - GRACE_MS],
  );
  return rows.flatMap((row) => toClaim(row).prize ?? []);
}
