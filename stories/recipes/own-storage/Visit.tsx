import type { Backend } from '@2048/react';
import { useState, type ReactElement } from 'react';
import type { Look } from '../../scenery/look.js';
import { OwnStorage } from './OwnStorage.js';

/** Stands in for the host's site: an account in memory, and a way to leave and come back. */
export function Visit(look: Look): ReactElement {
  const [present, setPresent] = useState(true);
  const [size, setSize] = useState(0);
  const [account] = useState((): Backend => {
    let saved: string | null = null;
    return {
      user: 'visitor',
      load: async () => saved,
      async save(text) {
        saved = text;
        setSize(text.length);
      },
    };
  });

  return (
    <>
      {present ? <OwnStorage {...look} account={account} /> : <p>The game is unmounted.</p>}
      <p className="controls">
        <span>{size} characters in the account</span>
        <button type="button" onClick={() => setPresent(!present)}>
          {present ? 'Leave' : 'Come back'}
        </button>
      </p>
    </>
  );
}
