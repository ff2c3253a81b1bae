import { createStore } from 'zustand/vanilla';

export type ArchiveFault = 'blocked' | 'full' | 'held' | 'newer' | 'not-downloaded';

interface ArchiveStatus {
  /** Why games are not reaching the archive. */
  readonly fault: ArchiveFault | null;
  /** An old release's entry could not be read, and has been left as it is. */
  readonly hasUnreadable?: boolean;
  /** It goes up whenever this tab or another has written. */
  readonly changes: number;
}

/** All that the first screen knows of the archive. The rest is fetched once the board is on show. */
export const archiveStatus = createStore<ArchiveStatus>(() => ({ fault: null, changes: 0 }));
