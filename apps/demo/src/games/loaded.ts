import { isTouched } from '@2048/core';
import type { GameStore, GameStoreState } from '@2048/react';
import { openSlot } from './slots.js';

/** Games from outside have a slot of their own: they replace no other game, and are never counted. */
export function openLoaded(): GameStore {
  return openSlot('loaded');
}

/** Whether anything has been loaded. Until then the slot has only the game that any store deals. */
export function holdsGame({ game, cause, replaced }: GameStoreState): boolean {
  return isTouched(game) || cause === 'load' || replaced !== null;
}
