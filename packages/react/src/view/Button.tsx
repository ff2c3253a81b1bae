import { forwardRef, type ButtonHTMLAttributes } from 'react';
import { turnLabels } from '../labels/turns.js';
import { useLabels } from '../labels/use-labels.js';
import { useFrame } from './frame-context.js';
import { chain, classNames } from './props.js';

/** A button's usual props. Children replace its label. */
export type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;

interface OwnProps extends ButtonProps {
  label: string;
  onPress: () => void;
  /** An SVG path on a 24-unit grid, shown in place of the label. */
  icon?: string;
  /** Uses left, shown after the label. */
  count?: number;
  primary?: boolean;
  /** Unlike `disabled`, this keeps focus, and with it the game's keys. */
  inactive?: boolean;
}

export const Button = forwardRef<HTMLButtonElement, OwnProps>(function Button(
  { label, onPress, icon, count, primary, inactive, children, ...props },
  ref,
) {
  const stopped = useFrame().paused || inactive;
  const say = useLabels(turnLabels);
  const name = count === undefined ? icon && label : say('usesLeft', { name: label, count });
  const fullLabel = children ? undefined : name;
  return (
    <button
      type="button"
      aria-label={fullLabel}
      title={fullLabel}
      aria-disabled={stopped || undefined}
      {...props}
      ref={ref}
      className={classNames(
        primary ? 'g2048-button g2048-primary' : 'g2048-button',
        props.className,
      )}
      onClick={chain(props.onClick, () => stopped || onPress())}
    >
      {children ??
        (icon ? (
          <svg className="g2048-icon" viewBox="0 0 24 24" aria-hidden>
            <path d={icon} />
          </svg>
        ) : (
          label
        ))}
      {count !== undefined && <span className="g2048-count"> {count}</span>}
    </button>
  );
});
