import { useGame } from '@2048/react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import './confetti.css';

const PIECES = 60;

/** A burst from the tile that has just been made. Play goes on beneath it. */
export default function Confetti({ tile }: { tile: number }): ReactElement {
  const { cells, rules } = useGame(({ game }) => game.state);
  const [cell] = useState(() =>
    Math.max(
      cells.findIndex((each) => each?.value === tile),
      0,
    ),
  );
  const origin = {
    left: `${(((cell % rules.cols) + 0.5) / rules.cols) * 100}%`,
    top: `${((Math.floor(cell / rules.cols) + 0.5) / rules.rows) * 100}%`,
  };

  return (
    <div className="confetti" aria-hidden>
      {Array.from({ length: PIECES }, (_, piece) => {
        const style: CSSProperties & Record<'--turn' | '--reach', string> = {
          ...origin,
          '--turn': `${piece / PIECES}turn`,
          '--reach': `${22 + ((piece * 3) % 7) * 9}cqw`,
        };
        return <i key={piece} style={style} />;
      })}
    </div>
  );
}
