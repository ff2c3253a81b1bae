import { Game2048, type GameProps, type Tile } from '@2048/react';
import type { ReactElement } from 'react';

const LIFE = ['🦠', '🐛', '🐌', '🐟', '🐸', '🦎', '🐓', '🦊', '🐘', '🐋', '🦄'];

/** Past the end of the list it returns nothing, and the tile shows its number. */
function renderTile({ value }: Tile): ReactElement | undefined {
  const creature = LIFE[Math.log2(value) - 1];
  // The tile's own type shrinks as its number grows. `cqw` follows the board's width.
  return creature ? <span style={{ fontSize: '12cqw' }}>{creature}</span> : undefined;
}

export function CustomTiles(props: GameProps): ReactElement {
  return <Game2048 {...props} renderTile={renderTile} />;
}
