import type { SaveV2 } from './v2.js';

/** Version 1 is still read, and no longer written. It lacks power-ups, given tiles and the end. */
export interface SaveV1 extends Omit<
  SaveV2,
  'version' | 'spawns' | 'powerUps' | 'undosOwed' | 'ended'
> {
  readonly version: 1;
}

export function upgradeV1(save: SaveV1): SaveV2 {
  return { ...save, version: 2, spawns: '', powerUps: [], undosOwed: 0, ended: false };
}
