import { mkdirSync, rmdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { inject } from 'vitest';

/** Whoever makes this folder has the clipboard. */
const LOCK = `${inject('demo').folder}-clipboard`;

/** All of a browser's pages share one clipboard, so tests that run side by side take turns with it. */
export async function withClipboard<Result>(act: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      mkdirSync(LOCK);
      break;
    } catch (error) {
      if (!String(error).includes('EEXIST')) throw error;
      await pause(20);
    }
  }
  return act().finally(() => rmdirSync(LOCK));
}
