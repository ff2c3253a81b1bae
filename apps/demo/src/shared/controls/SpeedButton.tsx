import type { ReactElement } from 'react';
import { Button } from './Button.js';

interface SpeedButtonProps<Speed> {
  name: string;
  speeds: readonly Speed[];
  value: Speed;
  /** How the present speed is written. */
  shown: string;
  onChange: (speed: Speed) => void;
}

/** Each press takes the next speed. A list would keep the arrow keys from the game. */
export function SpeedButton<Speed>({
  name,
  speeds,
  value,
  shown,
  onChange,
}: SpeedButtonProps<Speed>): ReactElement {
  const next = speeds[(speeds.indexOf(value) + 1) % speeds.length] ?? value;
  return (
    <Button className="speed" label={`${name} ${shown}`} onClick={() => onChange(next)}>
      <bdi>{shown}</bdi>
    </Button>
  );
}
