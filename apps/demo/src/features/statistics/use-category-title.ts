import { useLingui } from '@lingui/react/macro';
import { MODES, PRESET_TITLES, type Category } from '../../shared/games/modes.js';

/** Names a category, as in "Time attack · 5×5 Tally". */
export function useCategoryTitle(): (category: Category) => string {
  const { t } = useLingui();
  return ({ mode, rows, cols, preset }) => {
    const board = `${t(MODES[mode].title)} · ${rows}×${cols}`;
    return preset === 'classic' ? board : `${board} ${t(PRESET_TITLES[preset])}`;
  };
}
