import type { ReactElement } from 'react';

// These pages read a cookie, so Next needs something to show while they are made.
export default function Loading(): ReactElement {
  return <p className="text-stone-500">Loading…</p>;
}
