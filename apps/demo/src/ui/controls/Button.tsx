import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from './Icon.js';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet';
  icon?: IconName;
  /** Names a button whose content does not. */
  label?: string;
  /** Unlike `disabled`, this lets a button keep the focus. */
  inactive?: boolean;
}

export function Button({
  look = 'plain',
  icon,
  label,
  inactive,
  onClick,
  children,
  className = '',
  ...props
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button ${look} ${className}`}
      aria-label={label}
      title={label}
      aria-disabled={inactive || undefined}
      onClick={inactive ? undefined : onClick}
      {...props}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface SpeedButtonProps<Speed> {
  name: string;
  speeds: readonly Speed[];
  value: Speed;
  /** How the present speed is written. */
  shown: string;
  onChange: (speed: Speed) => void;
}

/** Each press takes the next speed. It is not a `select`, which would take the game's arrow keys. */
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
