import { serializeGame, type Game } from '@2048/core';
import { settingsFormat, type Settings } from '../src/ui/settings.js';
import { encode } from '../src/games/format.js';

export function storedGame(game: Game, slot = '4x4-classic'): Record<string, string> {
  return { [`2048:game:${slot}`]: serializeGame(game) };
}

export function storedSettings(changes: Partial<Settings>): Record<string, string> {
  const data = { ...settingsFormat.empty, ...changes };
  return { '2048:settings': encode(settingsFormat, data) };
}
