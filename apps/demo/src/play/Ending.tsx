import { Overlay, serializeGame, useGame } from '@2048/react';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { openPanel, visit } from '../navigation/place.js';
import { words } from './words.js';

export function Keepsakes(): ReactElement {
  const say = useWords(words);
  const game = useGame((state) => state.game);
  return (
    <div className="keepsakes">
      <Button look="quiet" icon="play" onClick={() => visit('replay', serializeGame(game))}>
        {say.replay}
      </Button>
      <Button look="quiet" icon="link" onClick={() => openPanel('share')}>
        {say.share}
      </Button>
    </div>
  );
}

/** The game's own overlay, with a replay and a link on offer. */
export function Ending(): ReactElement {
  return (
    <Overlay>
      <Keepsakes />
    </Overlay>
  );
}
