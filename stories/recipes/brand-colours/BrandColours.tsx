import { Game2048, type GameProps } from '@2048/react';
import type { ReactElement } from 'react';
import './brand-colours.css';

export function BrandColours(props: GameProps): ReactElement {
  return <Game2048 {...props} className="brand" />;
}
