import { createClient } from '@libsql/client';

/** SQLite, in one file. While another process writes, it waits up to `timeout`. */
export const db = createClient({
  url: process.env.DATABASE_URL ?? 'file:tea-break.db',
  timeout: 5000,
});

await db.executeMultiple(`
  CREATE TABLE IF NOT EXISTS sessions (token TEXT PRIMARY KEY, user TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS saves (user TEXT PRIMARY KEY, text TEXT NOT NULL, sequence INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS rounds (
    seed TEXT PRIMARY KEY,
    user TEXT NOT NULL,
    ends_at INTEGER NOT NULL,
    score INTEGER NOT NULL DEFAULT 0,
    tile INTEGER NOT NULL DEFAULT 0,
    is_claimed INTEGER NOT NULL DEFAULT 0,
    code TEXT NOT NULL DEFAULT (hex(randomblob(5)))
  );
`);
