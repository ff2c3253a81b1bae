import { Game2048 } from '@2048/react';
import { useState, version, type ReactElement } from 'react';

export function App(): ReactElement {
  const [moves, setMoves] = useState(0);
  return (
    <>
      <h1>React {version}</h1>
      <Game2048 seed="guest" storageKey="guest" onMove={() => setMoves((count) => count + 1)} />
      <p>
        Moves heard: <output>{moves}</output>
      </p>
    </>
  );
}
