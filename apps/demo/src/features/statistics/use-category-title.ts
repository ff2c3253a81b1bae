import { useLingui } from '@lingui/react/macro';
import { MODES, PRESET_TITLES, type Category } from '../../shared/games/modes.js';
import { leftToRight } from '../../shared/language/language.js';

/** Names a category, as in "Time attack · 5×5 Tally". */
export function useCategoryTitle(): (category: Category) => string {
  const { t } = useLingui();
  return ({ mode, rows, cols, preset }) => {
    const board = `${t(MODES[mode].title)} · ${leftToRight(`${rows}×${cols}`)}`;
    return preset === 'classic' ? board : `${board} ${t(PRESET_TITLES[preset])}`;
  };
}
