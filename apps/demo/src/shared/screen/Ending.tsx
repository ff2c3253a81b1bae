import { Overlay, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { openWith } from '../games/actions.js';
import { openPanel } from '../navigation/place.js';

export function GameActions(): ReactElement {
  const { t } = useLingui();
  const game = useGame((state) => state.game);
  return (
    <div className="game-actions">
      <Button look="quiet" icon="play" onClick={() => openWith('replay', game)}>
        {t`Replay`}
      </Button>
      <Button look="quiet" icon="link" onClick={() => openPanel('share')}>
        {t`Share`}
      </Button>
    </div>
  );
}

/** The game's own overlay, with a replay and a link on offer. */
export function Ending(): ReactElement {
  return (
    <Overlay>
      <GameActions />
    </Overlay>
  );
}
