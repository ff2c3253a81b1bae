// Stands in for the player's shell: it runs the game on its own terminal, and outlives it.
// Usage: node launcher.mjs [--through-parent] PROGRAM ARGS...
// The id of its child, which is the game or else a parent of it, goes in the file `pid`.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const PARENT = `require('node:child_process').spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;

const args = process.argv.slice(2);
const command = args[0] === '--through-parent' ? ['-e', PARENT, '--', ...args.slice(1)] : args;
const child = spawn(process.execPath, command, { stdio: 'inherit' });
writeFileSync('pid', String(child.pid));
// Reading keeps it alive, and Windows echoes only while a program reads.
child.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.stdin.resume();
});
