import type { ReactElement } from 'react';

const NAMES = ['blueberry', 'cherry', 'lemon', 'orange', 'pear', 'grapes', 'melon'];

export const TILES = NAMES.map((_, index) => 2 << index);

export function fruitName(tile: number): string | undefined {
  return NAMES[TILES.indexOf(tile)];
}

export function Fruit({ tile, className }: { tile: number; className?: string }): ReactElement {
  const name = fruitName(tile);
  // At any higher priority, React preloads the picture on every page that links to this one.
  return (
    <img
      fetchPriority="low"
      src={`/fruit/${name}.svg`}
      alt={name}
      width={64}
      height={64}
      className={className}
    />
  );
}
