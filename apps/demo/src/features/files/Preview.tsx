import { BoardView, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { openWith } from '../../shared/games/actions.js';
import { playLoaded } from '../../shared/games/loaded.js';
import { formatNumber } from '../../shared/language/language.js';
import { useView } from '../../shared/screen/use-view.js';

/** What would be loaded, and the buttons that do it. */
export function Preview({ game }: { game: Game }): ReactElement {
  const { t } = useLingui();
  const { rules, score } = game.state;
  const size = `${rules.rows}×${rules.cols}`;
  const preview = useRef<HTMLDivElement>(null);
  useEffect(() => {
    preview.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div className="preview" ref={preview}>
      <BoardView {...useView(rules)} animationDuration={0} state={game.state} />
      <div>
        <output>{t`${size} · Score ${{ score: formatNumber(score) }}`}</output>
        <p className="note">{t`It opens beside your own game, which stays as it is.`}</p>
      </div>
      <div className="row">
        <Button look="primary" onClick={() => playLoaded(game)}>
          {t`Play this game`}
        </Button>
        <Button icon="target" onClick={() => openWith('practice', game)}>
          {t`Practise`}
        </Button>
        {game.length > 0 && (
          <Button icon="play" onClick={() => openWith('replay', game)}>
            {t`Watch`}
          </Button>
        )}
      </div>
    </div>
  );
}
