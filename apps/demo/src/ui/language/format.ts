// Numbers, dates, sizes and times, as the player's language writes them.

import { i18n } from '@lingui/core';
import { MODES, PRESET_TITLES, type Category } from '../../games/modes.js';
import { language } from './language.js';

export function formatNumber(value: number): string {
  return i18n.number(value);
}

/** As in "Dec 25", with the year unless it is this one. */
export function formatDay(time: number, timeZone?: string): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return i18n.date(new Date(time), { year, month: 'short', day: 'numeric', timeZone });
}

/** Keeps the likes of `4×5` and `+0:04` in their order within text that runs from right to left. */
function leftToRight(text: string): string {
  return language.getState().dir === 'rtl' ? `\u2066${text}\u2069` : text;
}

/** As in `4×5`. */
export function formatSize({ rows, cols }: { rows: number; cols: number }): string {
  return leftToRight(`${rows}×${cols}`);
}

/** As in "Time attack · 5×5 Tally". */
export function formatCategory(category: Category): string {
  const title = `${i18n._(MODES[category.mode].title)} · ${formatSize(category)}`;
  return category.preset === 'classic'
    ? title
    : `${title} ${i18n._(PRESET_TITLES[category.preset])}`;
}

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
