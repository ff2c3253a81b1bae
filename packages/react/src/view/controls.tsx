import { forwardRef, type ButtonHTMLAttributes } from 'react';
import { gameLabels } from '../labels/game.js';
import { useFrame, useLabels } from './frame-context.js';
import { chain, classNames, type DivProps } from './props.js';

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
  const say = useLabels(gameLabels);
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
      className={classNames('g2048-button', primary && 'g2048-primary', props.className)}
      onClick={chain(props.onClick, () => stopped || onPress())}
    >
      {children ??
        (icon ? (
          <svg className="g2048-icon" viewBox="0 0 24 24" aria-hidden>
            <path d={icon} />
          </svg>
        ) : (
          // A browser's translator replaces a text that has no element of its own.
          <span>{label}</span>
        ))}
      {count !== undefined && <span className="g2048-count">{` ${count}`}</span>}
    </button>
  );
});

interface StatProps extends DivProps {
  /** Its `data-part`. */
  name: string;
  caption: string;
  figure: string;
}

/** A caption over a figure, such as the score. Children follow the figure. */
export const Stat = forwardRef<HTMLDivElement, StatProps>(function Stat(
  { name, caption, figure, children, ...props },
  ref,
) {
  return (
    <div
      {...props}
      ref={ref}
      className={classNames('g2048-stat', props.className)}
      data-part={name}
    >
      <span className="g2048-caption">{caption}</span>{' '}
      {/* A new element for each width, since centred figures that grow would count as a layout shift. */}
      <span key={figure.length}>{figure}</span>
      {children}
    </div>
  );
});

/** A line of news. It stays in the page while empty, so that screen readers hear it arrive. */
export const Notice = forwardRef<HTMLDivElement, DivProps>(function Notice(props, ref) {
  const look = props.children ? 'g2048-notice' : 'g2048-spoken';
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an output would join the host's form
  return <div role="status" {...props} ref={ref} className={classNames(look, props.className)} />;
});
