import type { ReactElement } from 'react';

/** Says that something is on its way. */
export function Loading({ children }: { children: string }): ReactElement {
  return <output className="loading">{children}</output>;
}
