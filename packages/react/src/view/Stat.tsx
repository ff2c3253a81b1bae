import { forwardRef } from 'react';
import { classNames, type DivProps } from './props.js';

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
