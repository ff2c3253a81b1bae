import { useMemo } from 'react';
import { categoryName, type Category } from '../games/modes.js';
import { useStored } from '../storage/stored.js';
import { storedStatistics } from './counting.js';
import { totalsOf, type Totals } from './statistics.js';

/** A category's totals. They follow from a long list, and so are not worked out at every move. */
export function useTotals(category: Category | undefined): Totals | undefined {
  const statistics = useStored(storedStatistics);
  const all = useMemo(() => totalsOf(statistics), [statistics]);
  return category && all.find((row) => categoryName(row) === categoryName(category));
}
