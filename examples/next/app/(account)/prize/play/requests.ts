import { serializeGame, type Deal, type Game } from '@2048/react';
import type { Claim, Round } from '@/contest';

const TIMEOUT_MS = 10_000;

/** Rejects with a message for the player. */
async function ask(address: string, options: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(address, { signal, ...options }).catch(() => undefined);
  if (!response || response.status >= 500) throw new Error('The server could not be reached.');
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

export async function deal(user: string, signal: AbortSignal): Promise<Deal> {
  const response = await ask(`/api/${user}/rounds`, { method: 'POST', signal });
  const { seed, rules, msLeft }: Round = await response.json();
  return { seed, rules, endsAt: Date.now() + msLeft };
}

/** A failure costs nothing yet: the next report, and the claim, carry these moves too. */
export function report(user: string, game: Game): void {
  const body = serializeGame(game);
  ask(`/api/${user}/rounds/${game.seed}`, { method: 'PUT', body }).catch(() => {});
}

export async function claim(user: string, game: Game): Promise<Claim> {
  const body = serializeGame(game);
  const response = await ask(`/api/${user}/rounds/${game.seed}`, { method: 'POST', body });
  return response.json();
}
