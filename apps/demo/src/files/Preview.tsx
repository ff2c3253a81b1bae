import { BoardView, serializeGame, type Game } from '@2048/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { formatNumber, useWords } from '../language/words.js';
import { leaveFor } from '../navigation/place.js';
import { useView } from '../play/use-view.js';
import { playLoaded } from './loaded-game.js';
import { words } from './words.js';

/** What would be loaded, and the buttons that do it. */
export function Preview({ game }: { game: Game }): ReactElement {
  const say = useWords(words);
  const { rules, score } = game.state;
  const preview = useRef<HTMLDivElement>(null);
  useEffect(() => {
    preview.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div className="preview" ref={preview}>
      <BoardView {...useView(rules)} animationDuration={0} state={game.state} />
      <div>
        <output>{say.facts(`${rules.rows}×${rules.cols}`, formatNumber(score))}</output>
        <p className="note">{say.apart}</p>
      </div>
      <div className="row">
        <Button look="primary" onClick={() => playLoaded(game)}>
          {say.play}
        </Button>
        {game.length > 0 && (
          <Button icon="play" onClick={() => leaveFor('replay', serializeGame(game))}>
            {say.watch}
          </Button>
        )}
      </div>
    </div>
  );
}
