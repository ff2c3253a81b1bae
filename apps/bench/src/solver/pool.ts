import { fork } from 'node:child_process';
import type { Match } from './play.js';

export interface GameResult {
  readonly score: number;
  readonly topTile: number;
  readonly moves: number;
  /** It ran out of moves before it was lost. */
  readonly stopped: boolean;
  readonly processorMs: number;
}

/** Plays matches from a shared list in one child process, until none is left. */
function drain(matches: Match[], onResult: (result: GameResult) => void): Promise<void> {
  const child = fork(new URL('child.ts', import.meta.url));
  function sendNext(): void {
    const match = matches.shift();
    if (match) child.send(match);
    else child.disconnect();
  }
  return new Promise((resolve, reject) => {
    child.on('message', (result: GameResult) => {
      onResult(result);
      sendNext();
    });
    child.on('error', reject);
    child.on('exit', (code, signal) => {
      if (code === 0) return resolve();
      matches.length = 0;
      reject(new Error(`A game's process ended with ${signal ?? `code ${code}`}`));
    });
    sendNext();
  });
}

/** Plays every match, `jobs` at a time. The results come in the order that they finish. */
export async function playAll(matches: readonly Match[], jobs: number): Promise<GameResult[]> {
  const left = [...matches];
  const results: GameResult[] = [];
  function record(result: GameResult): void {
    results.push(result);
    if (process.stderr.isTTY) process.stderr.write(`${results.length}/${matches.length}\r`);
  }
  await Promise.all(matches.slice(0, jobs).map(() => drain(left, record)));
  return results;
}
