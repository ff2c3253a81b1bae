import { Game2048 } from '@2048/react';
import type { ReactElement } from 'react';
import { Intro } from '../Intro';

export default function Challenge(): ReactElement {
  return (
    <>
      <Intro
        title="The same tiles for everyone"
        code='<Game2048 seed="oolong" newGame="same-tiles" />'
      >
        With a seed, the board is in the page before any script runs. Send the link to a friend, and
        compare scores.
      </Intro>
      <Game2048 seed="oolong" newGame="same-tiles" undo={false} storageKey="tea-break:challenge" />
    </>
  );
}
