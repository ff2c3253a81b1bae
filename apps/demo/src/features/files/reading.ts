import { importFile, type Game, type ImportNotice, type Refusal, type Rules } from '@2048/core';
import { unescapeFragment } from '../../shared/links/fragment.js';
import { readLink, type Challenge } from '../../shared/links/links.js';
import { SHORT_TEXT } from './offer.js';

/** What a file or a text turned out to hold. */
export type Reading =
  | { readonly kind: 'game'; readonly game: Game; readonly notice?: ImportNotice }
  | { readonly kind: 'challenge'; readonly challenge: Challenge; readonly fragment: string }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'backup' | 'unreadable' | 'damaged-link' | 'newer-link' };

const BACKUP = /"format":\s*"2048-backup"/;
/** A share link's fragment, from any copy of the site, or with no address before it. */
const LINK = /(?:#|^(?=challenge|replay|position))([a-z]+=\d+\.[\w-]*(?:\.[\da-f]{8})?)/;

async function readFragment(fragment: string): Promise<Reading> {
  const link = await readLink(fragment);
  if (link.kind === 'challenge') return { ...link, fragment };
  return 'game' in link ? { kind: 'game', game: link.game } : { kind: `${link.kind}-link` };
}

/** Tells the site's own links and backups from what the importer reads. A bare board takes `rules`. */
export async function read(file: Blob, rules: Partial<Rules>): Promise<Reading> {
  try {
    const start = await file.slice(0, SHORT_TEXT).text();
    if (BACKUP.test(start)) return { kind: 'backup' };
    // Mail breaks a long link into lines.
    const fragment = LINK.exec(unescapeFragment(start).replaceAll(/\s/g, ''))?.[1];
    if (fragment && file.size <= SHORT_TEXT) return await readFragment(fragment);

    const result = await importFile(file, { seed: Math.random().toString(36).slice(2), rules });
    return result.ok ? { kind: 'game', ...result } : { kind: 'refused', refusal: result.error };
  } catch {
    return { kind: 'unreadable' };
  }
}
