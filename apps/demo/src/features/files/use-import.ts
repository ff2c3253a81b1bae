import { importGame, presets, type Result } from '@2048/core';
import { useEffect, useState } from 'react';
import { useSettings } from '../../shared/settings.js';

/** Enough for the importer to see that a file is over its limit. */
const MOST_BYTES = 2 ** 21;

type Reading = Result | 'unreadable';

async function contentOf(source: File | string): Promise<ArrayBuffer | string> {
  return typeof source === 'string' ? source : source.slice(0, MOST_BYTES).arrayBuffer();
}

/** What a file or text holds, once it has been read. A bare board takes the chosen rule set. */
export function useImport(source: File | string): Reading | undefined {
  const { preset } = useSettings();
  const [reading, setReading] = useState<Reading>();

  useEffect(() => {
    let wanted = true;
    const options = { seed: Math.random().toString(36).slice(2), rules: presets[preset] };
    contentOf(source).then(
      (content) => wanted && setReading(source ? importGame(content, options) : undefined),
      () => wanted && setReading('unreadable'),
    );
    return () => {
      wanted = false;
    };
  }, [source, preset]);

  return reading;
}
