import type { GameRecord } from '../records/record.js';
import type { GameStore } from '../state.js';
import { parseJson } from '../storage/scoped-storage.js';
import { toAgreed, type Agreed } from './three-way.js';

/** The game that this browser and one user's backend last agreed on. Its tabs share it. */
export interface Agreement {
  read(): Agreed | undefined;
  write(record: GameRecord): void;
}

export function createAgreement(store: GameStore, user: string): Agreement {
  const suffix = `:agreed:v1:${user}`;
  /** Set while storage has not taken it. */
  let unstored: Agreed | undefined;

  return {
    read() {
      try {
        return unstored ?? parseJson(store.entries?.get(suffix) ?? '');
      } catch {
        return undefined;
      }
    },

    write(record) {
      unstored = toAgreed(record);
      // The game goes first. Stored without it, the agreement would make an older game look changed.
      store.getState().flush();
      if (!store.entries || store.getState().storageError) return;
      try {
        store.entries.set(suffix, JSON.stringify(unstored));
        unstored = undefined;
      } catch {
        // It stays in memory, and the game's next save reports the fault.
      }
    },
  };
}
