import {
  Board,
  GameRoot,
  NewGameButton,
  Overlay,
  Score,
  Sounds,
  TileFace,
  Timer,
} from '@2048/react';
import type { Game, GameProps, OverlayReason, Tile } from '@2048/react';
import type { ReactElement } from 'react';
import './promotion.css';

const FRUIT = ['blueberry', 'cherry', 'lemon', 'orange', 'pear', 'grapes', 'melon'];

const tileName = (value: number): string | undefined => FRUIT[Math.log2(value) - 1];

function renderTile({ value }: Tile): ReactElement {
  return <img src={new URL(`./fruit/${tileName(value)}.svg`, import.meta.url).href} alt="" />;
}

function prizeScreen({ reason, game }: { reason: OverlayReason; game: Game }): ReactElement {
  const ending = reason === 'ended' ? 'Time is up' : 'The basket is full';
  return (
    <div className="promotion-prize">
      <TileFace value={Math.max(...game.state.cells.map((tile) => tile?.value ?? 0))} />
      <strong>{game.state.won ? 'A melon!' : ending}</strong>
      <span>You win {game.state.won ? 'a free smoothie' : '10% off a smoothie'}.</span>
      <NewGameButton>Play again</NewGameButton>
    </div>
  );
}

export function Promotion(look: Pick<GameProps, 'theme' | 'labels'>): ReactElement {
  return (
    <GameRoot {...look} rules={{ target: 128 }} renderTile={renderTile} tileName={tileName}>
      <div className="promotion-row">
        <Timer limitMs={60_000} />
        <Score />
      </div>
      <Board>
        <Overlay>{prizeScreen}</Overlay>
      </Board>
      <div className="promotion-row">
        {FRUIT.map((name, index) => (
          <TileFace key={name} value={2 << index} />
        ))}
      </div>
      <Sounds vibrate />
    </GameRoot>
  );
}
