import { useStore } from 'zustand';
import { createLedger } from '../storage/ledger.js';
import { settingsFormat, type Settings } from './settings.js';

export const settingsLedger = createLedger(settingsFormat);

/** These do not follow other tabs, where a change of size would swap the game under a player. */
export function useSettings(): Settings {
  return useStore(settingsLedger, (state) => state.value);
}

export function changeSettings(changes: Partial<Settings>): void {
  const { value, update } = settingsLedger.getState();
  update(() => ({ ...value, ...changes }));
}
