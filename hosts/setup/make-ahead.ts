// Makes the host sites in HOSTS_FOLDER. CI runs it beside its other checks.
// Usage: make-ahead.ts [a word in the sites' names]
import { mkdirSync, realpathSync } from 'node:fs';
import { makeSites } from './install.js';

const folder = process.env.HOSTS_FOLDER;
if (!folder) throw new Error('Set HOSTS_FOLDER to the folder that the sites should be made in.');
mkdirSync(folder, { recursive: true });

const failures = Object.values(await makeSites(realpathSync(folder), process.argv[2]));
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
