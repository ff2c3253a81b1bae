import { Game2048, HintButton } from '@2048/react';
import { createCoach } from '@2048/solver';
import { mount } from './mount.js';

mount(
  <Game2048>
    <HintButton coach={createCoach()} />
  </Game2048>,
);
