import { Game2048 } from '@2048/react';
import type { ReactElement } from 'react';
import { Intro } from './Intro';

export default function Home(): ReactElement {
  return (
    <>
      <Intro title="One game while the kettle boils" code='<Game2048 storageKey="tea-break" />'>
        Click the board and use the arrow keys, or swipe. Leave whenever you like: your game will be
        here when you come back.
      </Intro>
      <Game2048 storageKey="tea-break" />
    </>
  );
}
