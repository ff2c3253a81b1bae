'use client';

import { AutoplayButton, HintButton } from '@2048/react';
import { createCoach } from '@2048/solver';
import type { ReactElement } from 'react';

// A coach holds functions, which a server component cannot pass on. It is idle until first asked.
const coach = createCoach();

export function CoachButtons(): ReactElement {
  return (
    <>
      <HintButton coach={coach} />
      <AutoplayButton coach={coach} />
    </>
  );
}
