import type { Result } from '../../result.js';
import { claimsToBeSave, parseGame } from '../../save/parse.js';
import { Refused } from '../refusals.js';
import { endOfObject, unquotings } from '../brackets.js';

/** Reads what `serializeGame` wrote, however it has been quoted since. */
export function readOwnSave(text: string): Result | null {
  const layers = unquotings(text).filter(claimsToBeSave);
  const results = layers.map((layer) => parseGame(layer));
  const opened = results.find(({ ok }) => ok);
  if (opened) return opened;
  // An open object is cut off, unless it reaches its last field: then it has lost a quotation mark.
  const [json] = layers;
  if (json && endOfObject(json, 0) < 0 && !/checksum\W+\w+\W*\}$/.test(json.slice(-40)))
    throw new Refused('cut-off');
  return results[0] ?? null;
}
