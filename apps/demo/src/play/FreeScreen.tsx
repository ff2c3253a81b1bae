import { Best } from '@2048/react';
import type { ReactElement } from 'react';
import { useWords } from '../language/words.js';
import { nameOf, rulesOf } from '../settings/settings.js';
import { useSettings } from '../settings/store.js';
import { countGames } from '../statistics/store.js';
import { GameScreen } from './GameScreen.js';
import { openSlot } from './stores.js';
import { words } from './words.js';

/** The visitor's own game, of the size and rules that the settings name. */
export function FreeScreen(): ReactElement {
  const say = useWords(words);
  const settings = useSettings();
  const slot = nameOf(settings);
  const store = openSlot(slot, { rules: rulesOf(settings) }, (opened) => countGames(opened, slot));
  const subtitle = settings.preset === 'tally' ? say.presets.tally : undefined;
  return <GameScreen mode="free" store={store} subtitle={subtitle} figure={<Best />} />;
}
