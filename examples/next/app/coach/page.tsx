import { Game2048 } from '@2048/react';
import type { ReactElement } from 'react';
import { Intro } from '../Intro';
import { CoachButtons } from './CoachButtons';

export default function Coach(): ReactElement {
  return (
    <>
      <Intro title="Ask for a hint" code="<HintButton coach={coach} />">
        Or sit back and watch. The solver thinks in a worker, and only this page loads it.
      </Intro>
      <Game2048>
        <CoachButtons />
      </Game2048>
    </>
  );
}
