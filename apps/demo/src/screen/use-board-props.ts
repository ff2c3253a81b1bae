import type { Labels, Rules, Theme } from '@2048/react';
import type { CSSProperties } from 'react';
import { useLanguage } from '../ui/language/language.js';
import { SLIDE_MS, useSettings } from '../ui/settings.js';

/** The board's rim, in cells. It makes a wide board a little taller than its rows alone. */
const RIM = 0.15;

interface BoardProps {
  theme: Theme;
  labels: Partial<Labels>;
  animationDuration: number;
  style: CSSProperties & { '--aspect': number };
}

/** What every board on the site takes from the settings, and its shape for the style sheets. */
export function useBoardProps({ rows, cols }: Rules): BoardProps {
  const { theme, animation } = useSettings();
  return {
    theme,
    labels: useLanguage().labels,
    animationDuration: SLIDE_MS[animation],
    style: { '--aspect': cols / (cols > rows ? rows + RIM : rows) },
  };
}
