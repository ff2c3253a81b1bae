// The way into the archive. It opens on first use, takes in what old releases stored, and reports faults.

import { migrate } from '../old/migrate.js';
import { openDatabase, STORES, transact } from './database.js';
import type { Database, ReadTransaction, WriteTransaction } from './database.js';
import { archiveStatus, type ArchiveFault } from './status.js';

/** A wait this long means that another tab holds the archive. */
const PATIENCE_MS = 3000;

const FAULTS: Partial<Record<string, ArchiveFault>> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
};

const otherTabs = new BroadcastChannel('2048:archive');
let opening: Promise<Database> | undefined;

function countChange(): void {
  archiveStatus.setState(({ changes }) => ({ changes: changes + 1 }));
}

otherTabs.addEventListener('message', countChange);

async function reportingFaults<Answer>(work: Promise<Answer>): Promise<Answer> {
  const timer = setTimeout(() => archiveStatus.setState({ fault: 'held' }), PATIENCE_MS);
  try {
    const answer = await work;
    archiveStatus.setState({ fault: null });
    return answer;
  } catch (error) {
    const fault = error instanceof Error ? FAULTS[error.name] : undefined;
    archiveStatus.setState({ fault: fault ?? 'blocked' });
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function open(): Promise<Database> {
  try {
    const database = await reportingFaults(openDatabase(() => (opening = undefined)));
    // If this fails, the old entries stay for the next visit, and the archive can still be read.
    await reportingFaults(migrate(database)).catch(() => {});
    return database;
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

export async function read<Answer>(
  query: (reading: ReadTransaction) => Promise<Answer>,
): Promise<Answer> {
  const database = await (opening ??= open());
  const reading: ReadTransaction = database.transaction(STORES);
  const [answer] = await Promise.all([query(reading), reading.done]);
  return answer;
}

export async function write<Answer>(
  work: (writing: WriteTransaction) => Promise<Answer>,
): Promise<Answer> {
  const database = await (opening ??= open());
  const answer = await reportingFaults(transact(database, work));
  countChange();
  otherTabs.postMessage('changed');
  return answer;
}
