// Runs Vitest's projects, and adds up their results. Usage: test.ts [project...]
// `demo` takes as long as all the others, so they run in turn beside it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters';
import { chromiumOptions } from './chromium.js';

/** `node` is last, since it never waits, and so keeps the cores busy once `demo` has ended. */
const DEFAULT_PROJECTS = ['demo', 'stories', 'browser', 'oldest-motion', 'node'];
const VITEST = join(import.meta.dirname, '../node_modules/vitest/vitest.mjs');

const reports = mkdtempSync(join(tmpdir(), '2048-tests-'));
const total = { passed: 0, failed: 0 };

function count(report: string, succeeded: boolean): void {
  const results: Partial<JsonTestResults> = existsSync(report)
    ? JSON.parse(readFileSync(report, 'utf8'))
    : {};
  const { numTotalTests = 1, numPassedTests = 0 } = results;
  total.passed += numPassedTests;
  // A skipped test counts as failed, and so does a run that broke outside any test.
  total.failed += Math.max(numTotalTests - numPassedTests, succeeded ? 0 : 1);
}

/** A project that runs `beside` the others prints all at once at its end, so that lines do not mix. */
async function runProject(project: string, { beside = false } = {}): Promise<void> {
  const report = join(reports, `${project}.json`);
  const flags = ['--reporter=default', '--reporter=json', `--outputFile=${report}`];
  const vitest = spawn(process.execPath, [VITEST, 'run', '--project', project, ...flags], {
    stdio: beside ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  const output: Buffer[] = [];
  for (const stream of [vitest.stdout, vitest.stderr])
    stream?.on('data', (chunk: Buffer) => output.push(chunk));
  const [status] = await once(vitest, 'close');
  process.stdout.write(Buffer.concat(output));
  count(report, status === 0);
}

console.log(`Chromium: ${chromiumOptions().executablePath}`);

const asked = process.argv.length > 2 ? process.argv.slice(2) : DEFAULT_PROJECTS;
const inTurn = asked.filter((project) => project !== 'demo');
const demo = asked.includes('demo') && runProject('demo', { beside: inTurn.length > 0 });
for (const project of inTurn) await runProject(project);
await demo;

rmSync(reports, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
