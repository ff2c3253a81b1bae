import { presets } from '@2048/core';
import { useCallback } from 'react';
import { useAnswer } from '../../shared/navigation/use-answer.js';
import { useSettings } from '../../shared/settings.js';
import { read, type Reading } from './reading.js';

/** What a file or text holds, or undefined while it is being read. */
export function useReading(source: Blob | string): Reading | undefined {
  const { preset } = useSettings();
  const ask = useCallback(
    async (asked: Blob | string) => ({
      asked,
      reading: await read(typeof asked === 'string' ? new Blob([asked]) : asked, presets[preset]),
    }),
    [preset],
  );
  const answer = useAnswer(ask, source);
  // Between two keystrokes the last answer stays, so that the panel does not flicker.
  const typing = typeof source === 'string' && typeof answer?.asked === 'string';
  return typing || answer?.asked === source ? answer?.reading : undefined;
}
