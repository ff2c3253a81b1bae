import { i18n } from '@lingui/core';
import { leftToRight } from './language.js';

/** As in `0:07` or `1:02:07`, or with tenths `0:07.3`. It rounds down, as a clock does. */
export function formatTime(ms: number, { tenths = false } = {}): string {
  const minutes = Math.floor(ms / 60_000);
  const seconds = i18n.number(
    tenths ? Math.floor((ms % 60_000) / 100) / 10 : Math.floor(ms / 1000) % 60,
    {
      minimumIntegerDigits: 2,
      minimumFractionDigits: tenths ? 1 : 0,
    },
  );
  if (minutes < 60) return `${i18n.number(minutes)}:${seconds}`;
  const hours = i18n.number(Math.floor(minutes / 60));
  return `${hours}:${i18n.number(minutes % 60, { minimumIntegerDigits: 2 })}:${seconds}`;
}

/** How far ahead of a time or behind it, as in `−0:04.2`. */
export function formatGap(ms: number): string {
  const time = formatTime(Math.abs(ms), { tenths: Math.abs(ms) < 60_000 });
  return leftToRight((ms < 0 ? '−' : '+') + time);
}
