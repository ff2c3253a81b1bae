import type { Game } from '../history/game.js';
import { refuse, type Result } from '../result.js';
import { canonical, checksumOf } from './checksum.js';
import { restore, toCount } from './restore.js';
import { upgradeV1, type SaveV1 } from './v1.js';
import { FORMAT, writeV2, type SaveV2 } from './v2.js';

type Save = SaveV1 | SaveV2;
/** A store may add `record`, with a game's id, dates and clock. It is no part of the save. */
type SaveText = Save & { checksum: string; record?: unknown };

const LATEST_VERSION = 2;
/** The longest save, of 200,000 turns with given tiles and power-ups, is little over half of this. */
const MAX_LENGTH = 1_000_000;

/** Whether a text says that it is one of our saves, even if it is cut off. */
export function claimsToBeSave(text: string): boolean {
  return typeof text === 'string' && text.includes(`"${FORMAT}"`);
}

/** An old save is upgraded to the latest version, which alone is turned into a game. */
function read(save: Save): Game | null {
  // A version 1 save with this field has been edited, and the upgrade would overwrite the evidence.
  if (save.version === 1 && 'ended' in save) return null;
  const latest = save.version === 1 ? upgradeV1(save) : save;
  const game = restore(latest);
  // One comparison checks every field: written again, the save must be the same.
  return canonical(writeV2(game)) === canonical(latest) ? game : null;
}

/** Opens what `serializeGame` wrote. A damaged, edited or newer save is refused, never misread. */
export function parseGame(text: string): Result {
  if (text?.length > MAX_LENGTH) return refuse('too-large', 'This save is over 1 MB.');
  if (!claimsToBeSave(text)) return refuse('not-a-save', 'This is not a saved game.');
  try {
    const { checksum, record: _record, ...save }: SaveText = JSON.parse(text.trim());
    if (save.version > LATEST_VERSION) {
      return refuse('newer-version', 'This save is from a newer version.', {
        version: toCount(save.version),
      });
    }
    const game = checksum === checksumOf(save) && read(save);
    if (game) return { ok: true, game };
  } catch {
    // Whatever threw, the save was at fault.
  }
  return refuse('damaged', 'This save is damaged.');
}
