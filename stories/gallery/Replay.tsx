import { BoardView, type BoardViewProps } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Look } from '../scenery/look.js';
import type { Clip } from './clips.js';

/** Long enough to take in the first position. */
const PAUSE_MS = 250;

const SPEEDS = { 'Full speed': 100, 'Quarter speed': 400, 'Tenth speed': 1000 };

function Take({ before, after, ...props }: Clip & Omit<BoardViewProps, 'state'>): ReactElement {
  const [started, setStarted] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setStarted(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);

  return <BoardView {...props} state={started ? after : before} />;
}

interface ReplayProps extends Look {
  /** By caption. */
  clips: Record<string, Clip>;
  width: string;
}

/** Shows how each clip ends, and plays them all from the start at the press of a button. */
export function Replay({ clips, width, ...look }: ReplayProps): ReactElement {
  const [take, setTake] = useState(0);
  const [duration, setDuration] = useState(100);

  function replayAt(nextDuration: number): void {
    setDuration(nextDuration);
    setTake(take + 1);
  }

  return (
    <>
      <div className="exhibits">
        {Object.entries(clips).map(([caption, { before, after }]) => (
          <figure key={caption} style={{ flexBasis: width }}>
            <figcaption>{caption}</figcaption>
            <Take
              key={take}
              {...look}
              before={take === 0 ? after : before}
              after={after}
              animationDuration={duration}
              style={{ width: '100%' }}
            />
          </figure>
        ))}
      </div>
      <p className="controls">
        <button type="button" onClick={() => replayAt(duration)}>
          Replay
        </button>
        <select aria-label="Speed" onChange={({ target }) => replayAt(Number(target.value))}>
          {Object.entries(SPEEDS).map(([name, slideMs]) => (
            <option key={name} value={slideMs}>
              {name}
            </option>
          ))}
        </select>
      </p>
    </>
  );
}
