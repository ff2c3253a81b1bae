import { forwardRef } from 'react';
import { classNames, type DivProps } from './props.js';

/** A line of news. It stays in the page while empty, so that screen readers hear it arrive. */
export const Notice = forwardRef<HTMLDivElement, DivProps>(function Notice(props, ref) {
  const look = props.children ? 'g2048-notice' : 'g2048-spoken';
  // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an output would join the host's form
  return <div role="status" {...props} ref={ref} className={classNames(look, props.className)} />;
});
