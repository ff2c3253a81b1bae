import {
  importFile,
  presets,
  type Game,
  type ImportNotice,
  type Refusal,
  type Rules,
} from '@2048/core';
import { randomSeed } from '@2048/react';
import type { LinkFault } from '../../games/links/envelope.js';
import { findLink } from '../../games/links/fragment.js';
import { readLink, type Challenge } from '../../games/links/links.js';
import { useAnswer } from '../../ui/navigation/waiting.js';
import { useSettings } from '../../ui/settings.js';
import { SHORT_TEXT } from './offer.js';

/** What a file or a text turned out to hold. */
export type Contents =
  | { readonly kind: 'game'; readonly game: Game; readonly notice?: ImportNotice }
  | { readonly kind: 'challenge'; readonly challenge: Challenge; readonly fragment: string }
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly text: string }
  | { readonly kind: 'backup' | 'unreadable' | LinkFault };

const BACKUP = /"format":\s*"2048-backup"/;

/** Unlike `Blob.text`, a `FileReader` honours the byte-order mark of UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () =>
      resolve(typeof reader.result === 'string' ? reader.result : ''),
    );
    reader.readAsText(file);
  });
}

async function readFragment(fragment: string): Promise<Contents> {
  const link = await readLink(fragment);
  if (link.kind === 'challenge') return { ...link, fragment };
  return 'game' in link ? { kind: 'game', game: link.game } : link;
}

/** Tells the site's own links and backups from what the importer reads. A bare board takes `rules`. */
async function read(file: Blob, rules: Partial<Rules>): Promise<Contents> {
  try {
    const start = await file.slice(0, SHORT_TEXT).text();
    if (BACKUP.test(start)) return { kind: 'backup' };
    const fragment = findLink(start);
    if (fragment && file.size <= SHORT_TEXT) return await readFragment(fragment);

    const result = await importFile(file, { seed: randomSeed(), rules });
    if (result.ok) return { kind: 'game', ...result };
    const isShown = result.error.draft && file.size <= SHORT_TEXT;
    return { kind: 'refused', refusal: result.error, text: isShown ? await textOf(file) : '' };
  } catch {
    return { kind: 'unreadable' };
  }
}

/** What a file or text holds, or undefined while it is being read. */
export function useContents(source: Blob | string): Contents | undefined {
  const { preset } = useSettings();
  const answer = useAnswer(async (asked) => {
    const file = typeof asked === 'string' ? new Blob([asked]) : asked;
    return { asked, contents: await read(file, presets[preset]) };
  }, source);
  // Between two keystrokes the last answer stays, so that the panel does not flicker.
  const typing = typeof source === 'string' && typeof answer?.asked === 'string';
  return typing || answer?.asked === source ? answer?.contents : undefined;
}
