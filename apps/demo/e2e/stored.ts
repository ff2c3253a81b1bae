import { serializeGame, type Game } from '@2048/core';
import type { Page } from 'playwright';
import { settingsFormat, type Settings } from '../src/ui/settings.js';
import { encode } from '../src/games/format.js';

export function storedGame(game: Game, slot = '4x4-classic'): Record<string, string> {
  return { [`2048:game:${slot}`]: serializeGame(game) };
}

export function storedSettings(changes: Partial<Settings>): Record<string, string> {
  const data = { ...settingsFormat.empty, ...changes };
  return { '2048:settings': encode(settingsFormat, data) };
}

/** Fills the browser's storage to the last character, under the key `filler`. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    let length = 0;
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem('filler', 'x'.repeat(length + step));
        length += step;
      } catch {
        // A smaller step may fit.
      }
    }
  });
}
