import type { HTMLAttributes, SyntheticEvent } from 'react';

export type DivProps = HTMLAttributes<HTMLDivElement>;

export function classNames(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** The host's handler runs first, and cancels ours with `preventDefault`. */
export function chain<Event extends SyntheticEvent>(
  hosts: ((event: Event) => void) | undefined,
  own: (event: Event) => void,
): (event: Event) => void {
  return (event) => {
    hosts?.(event);
    if (!event.defaultPrevented) own(event);
  };
}
